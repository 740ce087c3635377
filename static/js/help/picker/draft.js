/** A layout while it is being picked. It knows no rules: the server checks what it comes to. */

export const BACK = "??";
const RANKS = "A23456789TJQK";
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
  /** @type {Draft} */
  const piles = { ...draft, stock: stockOf(draft) };
  const filled = OTHERS.filter((name) => piles[name].length);
  const others = filled.map((name) => `${name}: ${piles[name].join(" ")}`);
  const seen = [...piles.stock, BACK].indexOf(BACK);
  if (seen) others.push(`seen: ${seen}`);
  return [`columns: ${columns}`, ...others].join("\n");
}

/**
 * The stock's named cards, with as many unknown ones as the other piles leave.
 * @param {Draft} draft
 */
function stockOf({ home, stock, ...others }) {
  // With none named, the server makes a stock of all that are left over.
  if (stock.every((card) => card === BACK)) return [];
  const atHome = home.reduce((sum, top) => sum + RANKS.indexOf(top[0]) + 1, 0);
  const size = 52 - atHome - Object.values(others).flat().length;
  const cards = [...stock];
  while (cards.length > size && cards.includes(BACK)) cards.splice(cards.lastIndexOf(BACK), 1);
  while (cards.length < size) cards.push(BACK);
  return cards;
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
  // Its place stays, so that the cards after it keep theirs.
  draft.stock = draft.stock.map((each) => (each === card ? BACK : each));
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
