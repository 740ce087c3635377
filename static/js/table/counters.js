/** The moves and the score count what is on the board, ahead of the server's word. */

import { isFoundation } from "../play/layout.js";
import { scene } from "../play/scene.js";
import { one } from "../site/dom.js";
import { grouped, ngettext } from "../site/words.js";
import { RANKS } from "./deck.js";
import { readStatus } from "./status.js";

/** @param {import("./game.js").Game} game */
export function startCounters(game) {
  let best = 0;

  function count() {
    const moves = readStatus().moves + game.movesAhead;
    one("#status .moves").textContent = String(moves);
    one("#status .moves + span").textContent = ngettext("move", "moves", moves);
    const tops = Object.keys(scene.layout)
      .filter(isFoundation)
      .flatMap((name) => scene.layout[name].cards.slice(-1));
    const home = tops.reduce((sum, card) => sum + RANKS.indexOf(card[0]) + 1, 0);
    best = Math.max(readStatus().score, game.idle ? 0 : Math.max(best, home));
    one("#status .score").textContent = String(best);
    one("#status .vegas").textContent = grouped(5 * best - 52);
  }
  game.addEventListener("update", count);
  count();
}
