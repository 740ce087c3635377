/** The keyboard's place on the board. It is the board's one tab stop, and it survives swaps. */

import { blockOf, isColumn, pileOf, STOCK } from "../play/layout.js";
import { scene } from "../play/scene.js";
import { cardElement, pileElement, pileName, stage } from "../play/view.js";
import { all, within } from "../site/dom.js";
import { either, gettext, ngettext } from "../site/words.js";
import { destinations } from "./options.js";

export const cursor = {
  pile: "1",
  /** @type {string | undefined} */
  card: undefined,
};
let hadFocus = false;

export function startCursor() {
  stage.addEventListener("changing", () => {
    hadFocus = stage.contains(document.activeElement);
  });
  stage.addEventListener("changed", () => settle(hadFocus, false));
  stage.addEventListener("focusin", (event) => {
    cursor.pile = within(event, "[data-pile]")?.dataset.pile ?? cursor.pile;
    cursor.card = within(event, "[data-card]")?.dataset.card;
  });
  settle(false, false);
}

/**
 * @param {string} pile
 * @param {string} [card] The top card, unless given.
 */
export function goTo(pile, card) {
  Object.assign(cursor, { pile, card });
  settle(true, true);
}

/** @param {-1 | 1} direction Left or right along the columns, or along the other piles. */
export function across(direction) {
  const row = sameRow(cursor.pile);
  const pile = row.at((row.indexOf(cursor.pile) + direction) % row.length) ?? cursor.pile;
  goTo(pile);
}

/** @param {-1 | 1} direction Up or down a column; above the columns are the other piles. */
export function along(direction) {
  if (!isColumn(cursor.pile)) {
    if (direction > 0) goTo("1", scene.layout["1"].cards[0]);
    return;
  }
  const { cards } = scene.layout[cursor.pile];
  const index = cards.indexOf(cursor.card ?? "") + direction;
  if (cards[index]) goTo(cursor.pile, cards[index]);
  else if (direction < 0) goTo(sameRow("FC")[0]);
}

/** @param {string} pile */
function sameRow(pile) {
  return Object.keys(scene.layout).filter((name) => isColumn(name) === isColumn(pile));
}

/**
 * @param {boolean} focus
 * @param {boolean} scroll
 */
function settle(focus, scroll) {
  const followed = cursor.card && blockOf(scene.layout, cursor.card).length ? cursor.card : "";
  cursor.pile = pileOf(scene.layout, followed) ?? cursor.pile;
  cursor.card =
    followed || (cursor.pile === STOCK ? undefined : scene.layout[cursor.pile].cards.at(-1));
  const element = cursor.card ? cardElement(cursor.card) : pileElement(cursor.pile);
  element.tabIndex = 0;
  if (cursor.card) element.setAttribute("aria-description", describe(cursor.card));
  // Focus moves on first, or it would drop to the page and a screen reader would say so.
  if (focus) element.focus({ preventScroll: !scroll });
  for (const other of all("[tabindex]", stage)) {
    if (other === element) continue;
    other.removeAttribute("tabindex");
    other.removeAttribute("aria-description");
  }
}

/** @param {string} card */
function describe(card) {
  const load = blockOf(scene.layout, card).length - 1;
  const places = destinations(card).map(pileName);
  return [
    load && ngettext("{count} on it", "{count} on it", load),
    places.length && gettext("can go to {places}", { places: either(places) }),
  ]
    .filter(Boolean)
    .join(", ");
}
