import assert from "node:assert/strict";
import test from "node:test";
import { add, BACK, draftOf, newDraft, remove, textOf } from "../../static/js/help/picker/draft.js";

test("a fresh deal moves on to the next column as each one fills, and back again", () => {
  const draft = newDraft(true);
  assert.equal(add(draft, "1", "3D"), "2");
  const piles = ["AS", "QH", "TD", "7D", "8C"].map((card) => add(draft, "2", card));
  assert.deepEqual(piles, ["2", "2", "2", "2", "3"]);
  assert.equal(remove(draft, "3"), "2");
  assert.match(textOf(draft), /^columns: 3D \/ \?\? AS QH TD 7D \/ \?\? \?\? \//);
});

test("a back goes under a column's cards, and a suit has one card on top at home", () => {
  const draft = newDraft(false);
  for (const card of ["9C", BACK]) assert.equal(add(draft, "1", card), "1");
  for (const card of ["2C", "AH", BACK, "3C"]) add(draft, "home", card);
  assert.equal(textOf(draft), "columns: ?? 9C / - / - / - / - / - / -\nhome: AH 3C");
});

test("its own text reads back, and any other is left to the server", () => {
  const text = "columns: ?? 9C / - / KH / - / - / - / -\nhome: AH 3C\ncells: 7H";
  assert.equal(textOf(draftOf(text) ?? {}), text);
  assert.deepEqual([draftOf("743"), draftOf(text.replace("??", "<JD>"))], [null, null]);
});

const LATE = "columns: 9C / ?? KS / - / - / - / - / -\nhome: 8C KD KH QS";

test("a stock that has been named stays, less any card that is picked for another pile", () => {
  const draft = draftOf(`${LATE}\nstock: TC JC QC\nseen: 3`) ?? {};
  add(draft, "3", "JC");
  assert.match(textOf(draft), /\nstock: TC QC\nseen: 2$/);
});

test("a stock that is half named keeps its cards in their places, and the deck its size", () => {
  const draft = draftOf(`${LATE}\nstock: TC JC ??\nseen: 2`) ?? {};
  remove(draft, "1");
  assert.match(textOf(draft), /\nstock: TC JC \?\? \?\?\nseen: 2$/);
  add(draft, "1", "QC");
  assert.match(textOf(draft), /\nstock: TC JC \?\?\nseen: 2$/);
});
