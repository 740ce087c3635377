/**
 * The htmx swap style `pile`. Unlike `outerHTML` it keeps the elements of the pile and of its
 * cards, and with them the focus, a finger's hold, a glide, and art that is slow to build again.
 */

import { swap } from "../site/requests.js";
import { fill, readPile } from "./view.js";

/** @typedef {import("./layout.js").Layout} Layout */

/** @type {string[]} */
let staying = [];
/** @type {Layout} */
let sent = {};

htmx.defineExtension("pile", {
  isInlineSwap: (/** @type {string} */ style) => style === "pile",

  /** @type {(style: string, pile: HTMLElement, partial: any, settling: {elts: Node[]}) => boolean} */
  handleSwap(style, pile, partial, settling) {
    if (style !== "pile") return false;
    const contents = readPile(partial.firstElementChild);
    const { down, cards } = contents;
    sent[pile.dataset.pile ?? ""] = contents;
    const onTop = readPile(pile).cards.filter((card) => staying.includes(card));
    fill(pile, { down, cards: [...cards.filter((card) => !staying.includes(card)), ...onTop] });
    settling.elts.push(pile);
    return true;
  },
});

/**
 * Have htmx swap a reply in.
 * @param {string} html
 * @param {string[]} ahead Cards that the player has moved since. They stay where they are.
 * @returns {Layout} The piles as the server sent them.
 */
export function swapReply(html, ahead) {
  [staying, sent] = [ahead, {}];
  swap(html);
  staying = [];
  return sent;
}
