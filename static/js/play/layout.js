/** Which cards lie where, as plain data. No variant's rules are here or anywhere in the browser. */

/**
 * The stock's cards are those that were drawn before, and it says how many a `draw` takes. The
 * waste's `down` are on top: drawn, and not yet named by the server.
 * @typedef {{down: number, cards: string[], draw?: number}} Pile
 */
/** @typedef {Record<string, Pile>} Layout Piles by name: `1`…`7`, `FC`…`FS`, `C1`, `C2`, or these. */
export const [STOCK, WASTE] = ["stock", "waste"];
export const DRAW = "draw";

/** @param {string} name */
export const isFoundation = (name) => name[0] === "F";
/** @param {string} name */
export const isCell = (name) => name[0] === "C";
/** @param {string} name */
export const isColumn = (name) => name.length === 1;

/**
 * @param {Layout} layout
 * @param {string} card
 */
export function pileOf(layout, card) {
  return Object.keys(layout).find((name) => layout[name].cards.includes(card));
}

/**
 * A card and all that lies on it, or nothing if it cannot be lifted.
 * @param {Layout} layout
 * @param {string} card
 */
export function blockOf(layout, card) {
  const name = pileOf(layout, card);
  if (!name || name === STOCK || (name === WASTE && layout[name].down)) return [];
  const block = layout[name].cards.slice(layout[name].cards.indexOf(card));
  return isColumn(name) || block.length === 1 ? block : [];
}

/** @param {Layout} layout Whether every card is home. */
export function isCleared(layout) {
  return Object.entries(layout).every(
    ([name, { down, cards }]) => isFoundation(name) || !(down || cards.length),
  );
}

/**
 * The cards of `layout` that lie in another pile, or in none, in `earlier`.
 * @param {Layout} earlier
 * @param {Layout} layout
 */
export function movedSince(earlier, layout) {
  return Object.entries(layout).flatMap(([name, { cards }]) =>
    cards.filter((card) => !earlier[name].cards.includes(card)),
  );
}

/**
 * @param {string} card
 * @param {string} pile
 */
export function notation(card, pile) {
  return `${card}-${isFoundation(pile) ? "F" : pile}`;
}

/**
 * @param {string} move Such as `9C-5` or `AS-F`. A draw has no card, and its pile is the stock.
 * @returns {[card: string, pile: string]}
 */
export function parseMove(move) {
  if (move === DRAW) return ["", STOCK];
  const [card, to = ""] = move.split("-");
  return [card, to === "F" ? `F${card[1]}` : to];
}

/**
 * The layout after a move, with any uncovered card still face down. Null if it makes no sense.
 * @param {Layout} layout
 * @param {string} move
 * @returns {Layout | null}
 */
export function moved(layout, move) {
  if (move === DRAW) return drawn(layout);
  const [card, to] = parseMove(move);
  const from = pileOf(layout, card);
  const block = blockOf(layout, card);
  if (!from || from === to || !block.length || !layout[to]) return null;
  return {
    ...layout,
    [from]: { ...layout[from], cards: layout[from].cards.slice(0, -block.length) },
    [to]: { ...layout[to], cards: [...layout[to].cards, ...block] },
  };
}

/**
 * @param {Layout} layout
 * @returns {Layout | null}
 */
function drawn(layout) {
  const { [STOCK]: stock, [WASTE]: waste } = layout;
  if (!stock?.draw) return null;
  if (!stock.down && !stock.cards.length) {
    if (waste.down || !waste.cards.length) return null;
    const cards = [...waste.cards].reverse();
    return { ...layout, [STOCK]: { ...stock, cards }, [WASTE]: { down: 0, cards: [] } };
  }
  const known = stock.cards.slice(-stock.draw).reverse();
  const unknown = Math.min(stock.draw - known.length, stock.down);
  return {
    ...layout,
    [STOCK]: { ...stock, down: stock.down - unknown, cards: stock.cards.slice(0, -stock.draw) },
    [WASTE]: { down: waste.down + unknown, cards: [...waste.cards, ...known] },
  };
}

/** @param {string} entry Such as `5C-7+AS-F`, whose Ace went home by itself. */
export function automaticCards(entry) {
  return entry
    .split("+")
    .slice(1)
    .map((move) => parseMove(move)[0]);
}
