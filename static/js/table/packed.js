/** What a packed game's page knows beyond any other: which card each turn-over will show. */

import { STOCK, WASTE } from "../play/layout.js";
import { predicted, startingAt } from "./timeline.js";

/** @typedef {import("../play/layout.js").Layout} Layout */
/**
 * Each pile's `hidden` cards are those of the `start`, in the order in which they turn.
 * @typedef {{start: Layout, hidden: Record<string, string[]>}} Contents
 */

/**
 * The layout with any card that has come to light named.
 * @param {Contents["hidden"]} hidden
 * @param {Layout} layout
 * @returns {Layout}
 */
export function turned(hidden, layout) {
  const piles = Object.entries(layout).map(([name, pile]) => {
    const { down, cards } = pile;
    if (name === WASTE && down) {
      const drawn = hidden[STOCK].length - layout[STOCK].down;
      return [name, { down: 0, cards: [...cards, ...hidden[STOCK].slice(drawn - down, drawn)] }];
    }
    const bare = name !== STOCK && down && !cards.length;
    return [name, bare ? { down: down - 1, cards: [hidden[name].at(-down)] } : pile];
  });
  return Object.fromEntries(piles);
}

/**
 * The timeline after so many entries, played from the start; or null if one of them is not known.
 * @param {Contents} contents
 * @param {Record<number, string>} entries
 * @param {number} version
 * @param {Layout} now For what a pile's markup says beyond its cards.
 */
export function replayed({ start, hidden }, entries, version, now) {
  const piles = Object.keys(now).map((name) => [name, { ...now[name], ...start[name] }]);
  /** @type {import("./timeline.js").Timeline | null} */
  let timeline = startingAt(Object.fromEntries(piles), []);
  for (let n = 0; timeline && n < version; n++) {
    timeline = predicted(timeline, entries[n] ?? "", (each) => turned(hidden, each));
  }
  return timeline;
}

/**
 * Whether a line of waiting commands is known to go on from a board. Equal moves prove nothing,
 * since the server tells histories apart by their commands' ids.
 * @param {import("../outbox/outbox.js").Command[]} line
 * @param {Record<number, string>} ids Of the board's history, as far as they are known.
 * @param {number} version The board's.
 * @param {boolean} shown Whether the board is ahead by the line's first command already.
 */
export function continues(line, ids, version, shown) {
  const [{ after, version: start }] = line;
  const follows = shown || (start <= version && (!after || after === ids[start - 1]));
  return follows && line.every((each) => each.version >= version || each.id === ids[each.version]);
}
