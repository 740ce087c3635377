import assert from "node:assert/strict";
import test from "node:test";
import { choicesIn } from "../../static/js/table/choices.js";
import { layoutOf } from "./layouts.js";

const CARDS = {
  TD: { takes: "9C 9S" },
  TH: { takes: "9C 9S" },
  "8C": { takes: "7D 7H", next: "9C" },
  "2D": { takes: "AC AS" },
  QC: { takes: "JD JH", next: "KC" },
};
const EMPTY = { FC: "AC", C1: "*", C2: "*" };

function choices(piles) {
  return choicesIn(
    { layout: layoutOf(piles) },
    {
      card: (card) => CARDS[card] ?? {},
      pile: (name) => ({ empty: EMPTY[name] ?? "KC KD KH KS" }),
    },
  );
}

test("a pile takes what its top card's markup says, or its own when it is empty", () => {
  const { wantedBy } = choices({ 1: "TD", 2: "", 3: "?", FC: "8C", C1: "TH", C2: "" });
  const wanted = ["1", "2", "3", "FC", "C1", "C2"].map((name) => wantedBy(name).join(" "));
  assert.deepEqual(wanted, ["9C 9S", "KC KD KH KS", "", "9C", "", "*"]);
});

test("only an uncovered card goes home or to a cell, and none lands on its own pile", () => {
  const others = { 2: "TH", FC: "8C", C1: "" };
  assert.deepEqual(choices({ 1: "9C", ...others }).destinations("9C"), ["2", "FC", "C1"]);
  assert.deepEqual(choices({ 1: "9C TD", ...others }).destinations("9C"), ["2"]);
  assert.deepEqual(choices({ 1: "9C", ...others }).destinations("8C"), []);
});

for (const [sentence, piles, card, best] of [
  ["plays a card's only move", { 1: "9C", 2: "TD", C1: "" }, "9C", "2"],
  ["does not choose between two columns", { 1: "9C", 2: "TD", 3: "TH" }, "9C", undefined],
  ["does not choose between home and a column", { 1: "9C", 2: "TD", FC: "8C" }, "9C", undefined],
  ["sends an Ace home though a Two would take it", { 1: "AC", 2: "2D", FC: "" }, "AC", "FC"],
  ["sends a King home rather than to a space", { 1: "? KC", 2: "", FC: "QC" }, "KC", "FC"],
  ["takes the first of two spaces", { 1: "? KC", 2: "", 3: "" }, "KC", "2"],
  ["leaves a King that heads its column", { 1: "KC TD", 2: "" }, "KC", undefined],
  ["parks a card that has no other move", { 1: "9C", C1: "", C2: "" }, "9C", "C1"],
  ["moves nothing from cell to cell", { C1: "9C", C2: "" }, "9C", undefined],
  ["never takes a card back from home", { 1: "TD", FC: "8C 9C" }, "9C", undefined],
]) {
  test(`a tap ${sentence}`, () => assert.equal(choices(piles).obviousDestination(card), best));
}

test("parking a card, or moving a whole column to a space, is not worth pointing out", () => {
  const { movableCards } = choices({ 1: "9C 5H", 2: "TD", 3: "KC", 4: "", C1: "" });
  assert.deepEqual(movableCards(), ["9C"]);
});

test("a card's landers are those on show, and a card out of the columns has none", () => {
  const { landers } = choices({ 1: "TD 5H", 2: "? 9S", C1: "TH" });
  assert.deepEqual([landers("TD"), landers("TH")], [["9S"], []]);
});
