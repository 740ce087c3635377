import assert from "node:assert/strict";
import test from "node:test";
import {
  blockOf,
  moved,
  movedSince,
  notation,
  parseMove,
  pileOf,
} from "../../static/js/play/layout.js";
import { layoutOf } from "./layouts.js";

const PILES = { 1: "? ? 9C 2H KD", 2: "TD", 3: "", FS: "AS 2S", FH: "AH", C1: "" };
const LAYOUT = layoutOf(PILES);

test("a card that is not on show is in no pile, and has no block", () => {
  assert.deepEqual([pileOf(LAYOUT, "2H"), pileOf(LAYOUT, "5C")], ["1", undefined]);
  assert.deepEqual(blockOf(LAYOUT, "5C"), []);
});

test("a block is a card and all that lies on it, but only a foundation's top card lifts", () => {
  assert.deepEqual(blockOf(LAYOUT, "2H"), ["2H", "KD"]);
  assert.deepEqual([blockOf(LAYOUT, "2S"), blockOf(LAYOUT, "AS")], [["2S"], []]);
});

test("notation round-trips, and names any foundation F", () => {
  for (const [move, card, pile] of [
    ["9C-5", "9C", "5"],
    ["AS-F", "AS", "FS"],
    ["KD-C2", "KD", "C2"],
  ]) {
    assert.equal(notation(card, pile), move);
    assert.deepEqual(parseMove(move), [card, pile]);
  }
});

test("a move carries its block, turns nothing over, and leaves the old layout as it was", () => {
  assert.deepEqual(moved(LAYOUT, "9C-2"), layoutOf({ ...PILES, 1: "? ?", 2: "TD 9C 2H KD" }));
  assert.deepEqual(LAYOUT, layoutOf(PILES));
});

test("a move that makes no sense gives no layout", () => {
  for (const move of ["5C-2", "9C-1", "9C-8", "KD-C2", "AS-3", "9C", "finish", ""]) {
    assert.equal(moved(LAYOUT, move), null, move);
  }
});

test("the cards that have moved include those turned over, and none that stayed", () => {
  const later = layoutOf({ ...PILES, 1: "? 5C", 2: "TD 9C 2H KD" });
  assert.deepEqual(movedSince(LAYOUT, later), ["5C", "9C", "2H", "KD"]);
  assert.deepEqual(movedSince(LAYOUT, LAYOUT), []);
});

/**
 * @param {string} stock Its next card last.
 * @param {string} waste
 */
function talon(stock, waste) {
  const layout = layoutOf({ 1: "TD", stock, waste });
  return { ...layout, stock: { ...layout.stock, draw: 3 } };
}

test("cards that were drawn before are drawn and turned over with no word from the server", () => {
  const drawn = moved(talon("2C 3C 4C 9C", "AS"), "draw");
  assert.deepEqual(drawn, talon("2C", "AS 9C 4C 3C"));
  assert.deepEqual(moved(talon("2C", "AS"), "draw"), talon("", "AS 2C"));
  assert.deepEqual(moved(talon("", "AS 2C"), "draw"), talon("2C AS", ""));
  assert.deepEqual([moved(talon("", ""), "draw"), moved(LAYOUT, "draw")], [null, null]);
});

test("new cards cover the waste until the server names them", () => {
  const waiting = talon("", "? ? 9C");
  assert.deepEqual(moved(talon("? ?", "9C"), "draw"), waiting);
  assert.deepEqual([blockOf(waiting, "9C"), moved(waiting, "draw")], [[], null]);
});

test("only the waste's top card can be lifted, and none of the stock's", () => {
  const blocks = ["2C", "AS", "9C"].map((card) => blockOf(talon("2C", "AS 9C"), card));
  assert.deepEqual(blocks, [[], [], ["9C"]]);
});
