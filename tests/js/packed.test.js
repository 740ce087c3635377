import assert from "node:assert/strict";
import test from "node:test";
import { continues, replayed } from "../../static/js/table/packed.js";

const start = {
  1: { down: 2, cards: ["9C"] },
  2: { down: 0, cards: ["TH"] },
  stock: { down: 4, cards: [] },
  waste: { down: 0, cards: [] },
};
const hidden = { 1: ["8D", "KS"], 2: [], stock: ["AC", "2C", "3C", "4C"] };
const onShow = { ...start, stock: { ...start.stock, draw: 3 } };

const after = (entries, later = {}, version = entries.length) =>
  replayed({ start, hidden }, { ...later, ...entries }, version, onShow)?.now;

test("a bared card turns at once, and an undo hides it again", () => {
  assert.deepEqual(after(["9C-2"])[1], { down: 1, cards: ["8D"] });
  assert.deepEqual(after(["9C-2", "8D-2"])[1], { down: 0, cards: ["KS"] });
  assert.deepEqual(after(["9C-2", "undo"])[1], start[1]);
});

test("a draw names its cards, in the stock's order", () => {
  assert.deepEqual(after(["draw"]).waste, { down: 0, cards: ["AC", "2C", "3C"] });
  assert.deepEqual(after(["draw", "draw"]).waste.cards, hidden.stock);
});

test("entries that were confirmed after the page was made count, and a gap gives up", () => {
  assert.deepEqual(after(["9C-2"], { 1: "8D-2" }, 2)[2].cards, ["TH", "9C", "8D"]);
  assert.equal(after(["9C-2"], { 2: "undo" }, 3), undefined);
});

/** A line such as "b c", whose first command is given at a version, after another. */
const line = (ids, version, after = "") =>
  ids.split(" ").map((id, n) => ({ id, after, version: version + n }));

test("a line goes on from a board if it builds on that history, or is partly in it", () => {
  for (const each of [line("c", 2), line("c d", 2, "b"), line("b c", 1, "a"), line("a", 0)]) {
    assert.equal(continues(each, ["a", "b"], 2, false), true);
  }
  assert.equal(continues(line("e", 4, "d"), ["a", "b"], 2, true), true);
});

test("a line that may be a branch's does not", () => {
  for (const each of [line("y", 2, "x"), line("y z", 1, "a"), line("z", 3, "y"), line("z", 3)]) {
    assert.equal(continues(each, ["a", "b"], 2, false), false);
  }
  assert.equal(continues(line("c", 2, "b"), ["a"], 2, false), false);
  assert.equal(continues(line("a y z", 0), ["a", "b"], 2, true), false);
});
