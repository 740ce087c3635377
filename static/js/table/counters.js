/** The moves, the score and the progress count what is on the board, ahead of the server's word. */

import { isFoundation } from "../play/layout.js";
import { progressOf, progressText } from "../play/progress.js";
import { scene } from "../play/scene.js";
import { one } from "../site/dom.js";
import { grouped, ngettext } from "../site/words.js";
import { RANKS } from "./deck.js";
import { readStatus } from "./status.js";

/** @param {import("./game.js").Game} game */
export function startCounters(game) {
  let best = 0;

  /**
   * @param {number} stored
   * @param {number} shown
   */
  function bestOf(stored, shown) {
    best = Math.max(stored, game.idle ? 0 : Math.max(best, shown));
    return best;
  }

  function count() {
    const { score, progress, ...status } = readStatus();
    const moves = status.moves + game.movesAhead;
    one("#status .moves").textContent = String(moves);
    one("#status .moves + span").textContent = ngettext("move", "moves", moves);
    const tops = Object.keys(scene.layout)
      .filter(isFoundation)
      .flatMap((name) => scene.layout[name].cards.slice(-1));
    const home = tops.reduce((sum, card) => sum + RANKS.indexOf(card[0]) + 1, 0);
    if (Number.isNaN(progress)) {
      one("#status .score").textContent = String(bestOf(score, home));
      one("#status .vegas").textContent = grouped(5 * best - 52);
    } else {
      const down = [..."1234567"].reduce((sum, name) => sum + scene.layout[name].down, 0);
      one("#status .reached").textContent = progressText(bestOf(progress, progressOf(home, down)));
    }
  }
  game.addEventListener("update", count);
  count();
}
