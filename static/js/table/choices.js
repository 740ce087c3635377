/** Where cards can go, and which place is best, by what the server wrote on cards and piles. */

import { blockOf, isCell, isColumn, isFoundation, pileOf } from "../play/layout.js";

/** @param {string | undefined} text */
const words = (text) => (text ? text.split(" ") : []);

/**
 * @param {{layout: import("../play/layout.js").Layout}} scene
 * @param {Record<"card" | "pile", (name: string) => DOMStringMap>} markup Their `data-` attributes.
 */
export function choicesIn(scene, markup) {
  /**
   * The cards that a pile takes now; `*` is any.
   * @param {string} name
   */
  function wantedBy(name) {
    const { down, cards } = scene.layout[name];
    const top = cards.at(-1);
    // A column whose card is still turning over takes nothing yet.
    if (!top) return down ? [] : words(markup.pile(name).empty);
    const { takes, next } = markup.card(top);
    return words(isFoundation(name) ? next : isColumn(name) ? takes : "");
  }

  /**
   * The piles that `card` can move to.
   * @param {string} card
   */
  function destinations(card) {
    const from = pileOf(scene.layout, card) ?? "";
    const { length } = blockOf(scene.layout, card);
    const single = length === 1 && !isFoundation(from);
    return Object.keys(scene.layout)
      .filter((name) => length > 0 && name !== from && (single || isColumn(name)))
      .filter((name) => wantedBy(name).some((wanted) => wanted === card || wanted === "*"));
  }

  /**
   * The destinations that change something: not cell to cell, nor a whole column to an empty one.
   * @param {string} card
   */
  function usefulDestinations(card) {
    const from = pileOf(scene.layout, card) ?? "";
    const { down, cards } = scene.layout[from];
    const wholeColumn = isColumn(from) && !down && cards[0] === card;
    return destinations(card).filter(
      (name) =>
        !(isCell(from) && isCell(name)) &&
        !(wholeColumn && isColumn(name) && !scene.layout[name].cards.length),
    );
  }

  /**
   * The destination that is plainly best, if one is.
   * @param {string} card
   */
  function obviousDestination(card) {
    if (isFoundation(pileOf(scene.layout, card) ?? "F")) return undefined;
    const useful = usefulDestinations(card);
    const home = useful.find(isFoundation);
    // An Ace starts its foundation; a King's way home beats an empty column.
    const columns = useful.filter(isColumn);
    const onCards = columns.filter((name) => scene.layout[name].cards.length);
    if (home) return !onCards.length || !scene.layout[home].cards.length ? home : undefined;
    if (onCards.length) return columns.length === 1 ? columns[0] : undefined;
    // Empty columns are all alike, and so are empty cells, which are a last resort.
    return columns[0] ?? useful[0];
  }

  /** The cards with a move worth pointing out. Parking in a cell is always there, and is not. */
  function movableCards() {
    return Object.keys(scene.layout)
      .filter((name) => !isFoundation(name))
      .flatMap((name) => scene.layout[name].cards)
      .filter((card) => usefulDestinations(card).some((name) => !isCell(name)));
  }

  /**
   * The cards on the table that could land on `card`, were it uncovered.
   * @param {string} card
   */
  function landers(card) {
    if (!isColumn(pileOf(scene.layout, card) ?? "")) return [];
    return words(markup.card(card).takes).filter((each) => blockOf(scene.layout, each).length);
  }

  return { wantedBy, destinations, obviousDestination, movableCards, landers };
}
