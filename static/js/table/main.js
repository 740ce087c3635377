/** A live board: played, watched, or taught. */

import { dealOut } from "../play/motion.js";
import { one } from "../site/dom.js";
import { startAids } from "./aids.js";
import { startControls } from "./controls.js";
import { startCheers, startFollowing } from "./crowd.js";
import { Game } from "./game.js";
import { Hand } from "./hand.js";
import { startKeyboard } from "./keyboard.js";
import { startPausing } from "./pausing.js";
import { startPointer } from "./pointer.js";
import { statusArrived } from "./status.js";
import { startWatching } from "./watching.js";

const { mode, game: address, pausable } = one("#table").dataset;

/**
 * For the features that add to a table. A spectator has none.
 * @type {Hand | undefined}
 */
export let hand;

statusArrived();
dealOut();
if (address) startCheers();
if (mode === "watch") {
  startFollowing();
  startWatching();
  startKeyboard(null);
} else {
  const game = new Game(one("#commands").getAttribute("action") ?? "", address);
  hand = new Hand(game);
  startPointer(hand);
  startKeyboard(hand);
  startControls(game, hand);
  startAids();
  if (address && pausable !== undefined) startPausing(game, address);
}
