/** The layout that is on show, and what goes with each change of it. */

import { isColumn, isFoundation, parseMove, pileOf, STOCK, WASTE } from "./layout.js";
import { flyHome, glide, measure, motionAllowed, turnOver } from "./motion.js";
import { sound } from "./sounds.js";
import { arrange, cardElement, mark, pileElement, readLayout, stage } from "./view.js";

/** @typedef {import("./layout.js").Layout} Layout */

export const scene = {
  layout: readLayout(),
  /** Settles when the cards of the last change have all arrived. */
  settled: /** @type {Promise<unknown>} */ (Promise.resolve()),
};
arrange(scene.layout);

/**
 * Show a layout without the server.
 * @param {Layout} layout
 * @param {string} [entry] The history entry that led here, such as `5C-7+AS-F`.
 * @param {string[]} [landed] Cards that were dropped in place, and need no glide.
 */
export function show(layout, entry, landed) {
  const endChange = beginChange();
  arrange(layout);
  endChange(entry, landed);
}

/**
 * Note where the cards are, before a swap or a script moves them. The stage fires `changing` now,
 * and `changed` at the end.
 * @returns {(entry?: string, landed?: string[]) => void} Ends the change, and glides the cards.
 */
export function beginChange() {
  stage.dispatchEvent(new Event("changing"));
  const places = motionAllowed() ? measure() : null;
  const before = scene.layout;
  return (entry, landed = []) => {
    scene.layout = readLayout();
    const moves = (entry?.split("+").map(parseMove) ?? []).filter(([, pile]) => pile);
    if (entry !== undefined) markLast(moves[0]?.[0]);
    if (places) animate(before, places, moves, landed);
    const [card, to] = moves[0] ?? [];
    const size = (/** @type {Layout} */ { [STOCK]: { down, cards } }) => down + cards.length;
    const drew = to === STOCK && size(before) !== size(scene.layout);
    if (drew || (card && pileOf(before, card) !== pileOf(scene.layout, card))) {
      sound(isFoundation(to) ? "home" : "move");
    }
    const turned = (/** @type {string} */ name) => scene.layout[name].down < before[name].down;
    if (Object.keys(before).filter(isColumn).some(turned)) sound("flip");
    stage.dispatchEvent(new Event("changed"));
  };
}

/** @param {string | undefined} card */
export function markLast(card) {
  mark("last", card && pileOf(scene.layout, card) ? [cardElement(card)] : []);
}

/**
 * @param {Layout} before
 * @param {import("./motion.js").Places} places
 * @param {[string, string][]} moves
 * @param {string[]} landed
 */
function animate(before, places, moves, landed) {
  const turned = Object.keys(before).filter((name) => scene.layout[name].down < before[name].down);
  const flights = [];
  for (const [card, to] of moves.length > 1 ? moves : []) {
    const was = pileOf(before, card);
    if (!isFoundation(to) || was === to) continue;
    // A card can be turned over and sent home by one entry, and then was nowhere before.
    const from = was
      ? places.get(cardElement(card))?.face
      : turned[0] && pileElement(turned[0]).getBoundingClientRect();
    if (from) flights.push({ card, from });
  }
  glide(places, [...landed, ...flights.map(({ card }) => card)]);
  const bared = turned.filter(isColumn).flatMap((name) => scene.layout[name].cards.slice(0, 1));
  for (const card of [...bared, ...(scene.layout[WASTE]?.cards ?? [])]) {
    if (!pileOf(before, card)) turnOver(card);
  }
  if (flights.length) {
    const stayed = Object.keys(before).filter(isFoundation);
    scene.settled = flyHome(
      flights,
      stayed.flatMap((name) => before[name].cards.slice(-1)),
    );
  }
}
