/** The board in the page: reading its piles, and filling them. */

import { all, one } from "../site/dom.js";
import { gettext, ngettext } from "../site/words.js";
import { isColumn, STOCK } from "./layout.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Pile} Pile */

export const stage = one("#stage");

/**
 * One element per card for the life of the page, so that a reply disturbs no glide, focus or
 * finger. A card's markup never changes.
 * @type {Map<string, HTMLElement>}
 */
const elements = new Map();
/** @type {Map<string, string>} */
const markup = new Map();
const piles = new Map(all("[data-pile]", stage).map((pile) => [pile.dataset.pile ?? "", pile]));

/** @param {string} card */
export function cardElement(card) {
  const element = elements.get(card);
  if (!element) throw new Error(`The server has not sent ${card}`);
  return element;
}

/** @param {string} name */
export const pileElement = (name) => piles.get(name) ?? one(`[data-pile="${name}"]`, stage);

/** @param {string} card */
export const cardName = (card) => cardElement(card).getAttribute("aria-label") ?? card;

/** @param {string} name */
export const pileName = (name) => pileElement(name).getAttribute("aria-label")?.split(",")[0] ?? "";

/**
 * Keep the cards under `root`, and list them.
 * @param {ParentNode} root
 */
function collectCards(root) {
  return all("[data-card]", root).map((element) => {
    const card = element.dataset.card ?? "";
    if (!elements.has(card)) {
      elements.set(card, element);
      markup.set(card, element.outerHTML);
    }
    return card;
  });
}

/** Every card that this page has been sent, as it was sent. */
export const seenCards = () => [...markup.values()].join("");

/** @param {string} html Cards that are in no pile now, but may come to be. */
export function collectMarkup(html) {
  collectCards(Object.assign(document.createElement("div"), { innerHTML: html }));
}

/**
 * @param {HTMLElement} pile One on the board, or a partial.
 * @returns {Pile}
 */
export function readPile(pile) {
  const contents = { down: pile.querySelectorAll(".backs i").length, cards: collectCards(pile) };
  return pile.dataset.draw ? { ...contents, draw: Number(pile.dataset.draw) } : contents;
}

/** @returns {Layout} */
export function readLayout() {
  return Object.fromEntries([...piles].map(([name, pile]) => [name, readPile(pile)]));
}

/** @param {Layout} layout One that the server has not sent: a prediction, or a replay's frame. */
export function arrange(layout) {
  for (const [name, contents] of Object.entries(layout)) fill(pileElement(name), contents);
}

/**
 * Cards that are already in place are not touched.
 * @param {HTMLElement} pile
 * @param {Pile} contents
 */
export function fill(pile, { down, cards }) {
  const name = pile.dataset.pile ?? "";
  const wanted = cards.map(cardElement);
  for (const element of all("[data-card]", pile)) if (!wanted.includes(element)) element.remove();
  /** @type {HTMLElement | null} */
  let next = null;
  for (const element of [...wanted].reverse()) {
    const inPlace = element.parentElement === pile && element.nextElementSibling === next;
    if (!inPlace) pile.insertBefore(element, next);
    next = element;
  }
  const [backs, faces] = name === STOCK ? [down + cards.length, []] : [down, wanted];
  for (const element of wanted) element.inert = !isColumn(name) && element !== faces.at(-1);
  arrangeBacks(pile, down);
  const hidden = backs && ngettext("{count} face down", "{count} face down", backs);
  const note = hidden || (faces.length ? "" : gettext("empty"));
  pile.setAttribute("aria-label", [pileName(name), note].filter(Boolean).join(", "));
  // A pile that shows no card is itself the thing to press.
  pile.setAttribute("role", faces.length ? "group" : "button");
}

/**
 * @param {HTMLElement} pile
 * @param {number} down
 */
function arrangeBacks(pile, down) {
  if (pile.querySelectorAll(".backs i").length === down) return;
  pile.querySelector(".backs")?.remove();
  if (!down) return;
  const backs = Object.assign(document.createElement("div"), { className: "backs" });
  backs.dataset.down = String(down);
  backs.append(...Array.from({ length: down }, () => document.createElement("i")));
  pile.prepend(backs);
}

/** Mark the cards that show whole while the next one is in the air. `:has(+ …)` is far slower. */
export function markBared() {
  const under = all(".lifted, .gliding", stage).map((card) => card.previousElementSibling);
  mark("bared", /** @type {HTMLElement[]} */ (under));
}

/**
 * Give `className` to these elements, and to no others on the board.
 * @param {string} className
 * @param {HTMLElement[]} marked
 */
export function mark(className, marked) {
  for (const element of [...elements.values(), ...piles.values()]) {
    element.classList.toggle(className, marked.includes(element));
  }
}
