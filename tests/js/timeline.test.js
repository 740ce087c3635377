import assert from "node:assert/strict";
import test from "node:test";
import { agreed, confirmed, predicted, startingAt } from "../../static/js/table/timeline.js";
import { layoutOf } from "./layouts.js";

const START = layoutOf({ 1: "? 9C", 2: "TD", 3: "TH" });
const FLIPPED = layoutOf({ 1: "5S", 2: "TD 9C", 3: "TH" });
const PLAYED = confirmed(startingAt(START, []), "9C-2", FLIPPED);

test("a predicted move leaves the card under it face down", () => {
  const now = layoutOf({ 1: "?", 2: "TD 9C", 3: "TH" });
  assert.deepEqual(predicted(startingAt(START, []), "9C-2"), { past: [START], now, future: [] });
});

test("undo turns a card back down, and redo shows it again", () => {
  const undone = predicted(PLAYED, "undo");
  assert.deepEqual(undone, { past: [], now: START, future: [FLIPPED] });
  assert.deepEqual(predicted(undone, "redo"), PLAYED);
});

test("a new move after an undo leaves nothing to redo", () => {
  assert.deepEqual(predicted(predicted(PLAYED, "undo"), "9C-3").future, []);
});

test("only the server can tell steps that this page never saw, a finish, or a resignation", () => {
  const joined = startingAt(START, ["undo", "redo"]);
  assert.deepEqual(joined, { past: [null], now: START, future: [null] });
  for (const word of ["undo", "redo", "finish", "resign"]) {
    assert.equal(predicted(joined, word), null, word);
  }
});

test("known steps are kept while the server says that there are some, and no longer", () => {
  assert.deepEqual(agreed(PLAYED, ["undo"]), PLAYED);
  assert.deepEqual(agreed(PLAYED, ["redo"]), { past: [], now: FLIPPED, future: [null] });
});
