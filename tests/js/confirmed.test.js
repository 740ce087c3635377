import assert from "node:assert/strict";
import test from "node:test";
import { lastConfirmed, noteConfirmed } from "../../static/js/outbox/confirmed.js";
import { storageWith } from "./fake-storage.js";

const stored = storageWith();
const listeners = [];
window.caches = {};
globalThis.addEventListener = (_, listener) => listeners.push(listener);

/** A page or a reply, with a status and no piles. */
function boardAt(version) {
  const copy = { outerHTML: `status ${version}`, setAttribute() {}, removeAttribute() {} };
  const status = { id: "status", dataset: { version }, cloneNode: () => copy };
  return {
    querySelector: () => ({}),
    querySelectorAll: (selector) => (selector === "#status" ? [status] : []),
  };
}

const keyOf = (game) => `yukon board ${game}`;
const inStorage = (game) => JSON.parse(stored.get(keyOf(game)) ?? "null");

/** @returns {() => void} Tells this tab, which a browser does a little later. */
function anotherTabStores(game, board) {
  const [key, newValue] = [keyOf(game), board && JSON.stringify(board)];
  if (board) stored.set(key, newValue);
  else stored.delete(key);
  return () => {
    for (const listener of listeners) listener({ key, newValue });
  };
}

test("a board over which a slow tab has stored an older is put back", () => {
  noteConfirmed("/game/a", boardAt(2));
  anotherTabStores("/game/a", { parts: {}, version: 1 })();
  assert.deepEqual(inStorage("/game/a").parts, { status: "status 2" });
});

test("a reply that comes before the word of that builds on the newer board", () => {
  noteConfirmed("/game/b", boardAt(1), { 0: "AD-F" });
  const tell = anotherTabStores("/game/b", { parts: {}, entries: {}, version: 0 });
  noteConfirmed("/game/b", boardAt(2), { 1: "9S-2" });
  tell();
  assert.deepEqual(inStorage("/game/b").entries, { 0: "AD-F", 1: "9S-2" });
});

test("another tab's newer board stands, and so does its forgetting one", () => {
  noteConfirmed("/game/c", boardAt(1));
  anotherTabStores("/game/c", { parts: {}, version: 2 })();
  assert.equal(inStorage("/game/c").version, 2);
  anotherTabStores("/game/c", null)();
  assert.deepEqual([inStorage("/game/c"), lastConfirmed("/game/c")], [null, null]);
});
