/** A layout while it is being picked. It knows no rules: the server checks what it comes to. */

export const BACK = "??";
const COLUMNS = [..."1234567"];
/** How many cards a fresh deal has in each column. */
const DEALT = [1, 6, 7, 8, 9, 10, 11];

/** @typedef {Record<string, string[]>} Draft The cards of each column, and of `home` and `cells`. */

/**
 * @param {boolean} fresh Whether it begins with a fresh deal's face-down cards.
 * @returns {Draft}
 */
export function newDraft(fresh) {
  const columns = COLUMNS.map((name, index) => [name, Array(fresh ? index : 0).fill(BACK)]);
  return { ...Object.fromEntries(columns), home: [], cells: [] };
}

/**
 * Only the form that `textOf` writes.
 * @param {string} text
 * @returns {Draft | null}
 */
export function draftOf(text) {
  const words = (/** @type {string} */ cards = "") => cards.match(/\?\?|\w\w/g) ?? [];
  const value = (/** @type {string} */ key) => text.match(new RegExp(`^${key}: (.*)`, "m"))?.[1];
  const columns = value("columns")?.split("/") ?? [];
  if (columns.length !== COLUMNS.length || /[^\s/?\w-]/.test(columns.join(""))) return null;
  const piles = COLUMNS.map((name, index) => [name, words(columns[index])]);
  return { ...Object.fromEntries(piles), home: words(value("home")), cells: words(value("cells")) };
}

/** @param {Draft} draft */
export function textOf(draft) {
  const columns = COLUMNS.map((name) => draft[name].join(" ") || "-").join(" / ");
  const others = ["home", "cells"].filter((name) => draft[name].length);
  return [`columns: ${columns}`, ...others.map((name) => `${name}: ${draft[name].join(" ")}`)].join(
    "\n",
  );
}

/**
 * @param {Draft} draft
 * @param {string} pile
 * @param {string} card
 * @returns {string} The pile to go on with: in a fresh deal, the next column once this one is full.
 */
export function add(draft, pile, card) {
  const index = COLUMNS.indexOf(pile);
  if (card === BACK) {
    if (index >= 0) draft[pile].unshift(BACK);
    return pile;
  }
  if (pile === "home") draft.home = draft.home.filter((top) => top[1] !== card[1]);
  draft[pile].push(card);
  const full = isFresh(draft) && draft[pile].length === DEALT[index];
  return (full && COLUMNS[index + 1]) || pile;
}

/**
 * @param {Draft} draft
 * @param {string} pile
 * @returns {string} The pile that lost a card: in a fresh deal, the last that got one.
 */
export function remove(draft, pile) {
  const untouched = isFresh(draft) && draft[pile].every((card) => card === BACK);
  const from = (untouched && COLUMNS[COLUMNS.indexOf(pile) - 1]) || pile;
  draft[from].pop();
  return from;
}

/** @param {Draft} draft */
function isFresh(draft) {
  return COLUMNS.every(
    (name, index) => draft[name].filter((card) => card === BACK).length === index,
  );
}
