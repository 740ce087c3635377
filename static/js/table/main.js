/** A live board: played, watched, or taught. */

import { dealOut } from "../play/motion.js";
import { one } from "../site/dom.js";
import { startAids } from "./aids.js";
import { catchUp } from "./catching-up.js";
import { startControls } from "./controls.js";
import { startCounters } from "./counters.js";
import { startCheers } from "./crowd.js";
import { Game } from "./game.js";
import { Hand } from "./hand.js";
import { startKeyboard } from "./keyboard.js";
import { startPointer } from "./pointer.js";
import { statusArrived } from "./status.js";
import { startTimekeeping } from "./timekeeping.js";
import { startWatching } from "./watching.js";

const { mode, game: address, pausable } = one("#table").dataset;

/**
 * For the features that add to a table. A spectator has none.
 * @type {Hand | undefined}
 */
export let hand;

if (address && mode === "play") catchUp(address);
statusArrived();
dealOut();
if (address) startCheers();
if (mode === "watch") {
  startWatching();
  startKeyboard(null);
} else {
  const game = new Game(one("#commands").getAttribute("action") ?? "", address);
  hand = new Hand(game);
  startPointer(hand);
  startKeyboard(hand);
  startControls(game, hand);
  startCounters(game);
  startAids();
  if (address && pausable !== undefined) startTimekeeping(game, address);
}
