/** A layout while it is being picked. It knows no rules: the server checks what it comes to. */

export const BACK = "??";
const COLUMNS = [..."1234567"];
/** The stock cannot be picked, but cards that were named in it stay there until they are. */
const OTHERS = ["home", "cells", "stock", "waste"];

/** @typedef {Record<string, string[]>} Draft The cards of each column, and of the other piles. */

/**
 * @param {boolean} fresh Whether it begins with a fresh deal's face-down cards.
 * @returns {Draft}
 */
export function newDraft(fresh) {
  const columns = COLUMNS.map((name, index) => [name, Array(fresh ? index : 0).fill(BACK)]);
  return Object.fromEntries([...columns, ...OTHERS.map((name) => [name, []])]);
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
  return Object.fromEntries([...piles, ...OTHERS.map((name) => [name, words(value(name))])]);
}

/** @param {Draft} draft */
export function textOf(draft) {
  const columns = COLUMNS.map((name) => draft[name].join(" ") || "-").join(" / ");
  // With a card of it unknown, the server makes a stock of all that are left over.
  const listed = (/** @type {string} */ name) => draft[name].length && !draft[name].includes(BACK);
  const others = OTHERS.filter(listed).map((name) => `${name}: ${draft[name].join(" ")}`);
  if (listed("stock")) others.push(`seen: ${draft.stock.length}`);
  return [`columns: ${columns}`, ...others].join("\n");
}

/**
 * @param {Draft} draft
 * @param {string} pile
 * @param {string} card
 * @param {boolean} [hasStock] Then a fresh deal has one card face up in every column, not five.
 * @returns {string} The pile to go on with: in a fresh deal, the next column once this one is full.
 */
export function add(draft, pile, card, hasStock = false) {
  const index = COLUMNS.indexOf(pile);
  if (card === BACK) {
    if (index >= 0) draft[pile].unshift(BACK);
    return pile;
  }
  if (pile === "home") draft.home = draft.home.filter((top) => top[1] !== card[1]);
  draft.stock = draft.stock.filter((each) => each !== card);
  draft[pile].push(card);
  const full =
    isFresh(draft) && index >= 0 && draft[pile].length === index + (hasStock || !index ? 1 : 5);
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
