/** A live board: played, watched, or taught. */

import { dealOut } from "../play/motion.js";
import { replaceAddress } from "../site/address.js";
import { one } from "../site/dom.js";
import { startAids } from "./aids.js";
import { catchUp } from "./catching-up.js";
import { startControls } from "./controls.js";
import { startCounters } from "./counters.js";
import { startCheers } from "./crowd.js";
import { awaitDeadline } from "./deadline.js";
import { Game } from "./game.js";
import { Hand } from "./hand.js";
import { giveKeysTo, startKeyboard } from "./keyboard.js";
import { startPointer } from "./pointer.js";
import { statusArrived } from "./status.js";
import { startTimekeeping } from "./timekeeping.js";
import { startTellingTrouble, startWaiting } from "./waiting.js";
import { startWatching } from "./watching.js";

const { mode, game: address, pausable, stored } = one("#table").dataset;

/**
 * Have drags, taps and keys make moves.
 * @param {Pick<Game, "open" | "ended" | "can" | "hold" | "play">} game Whatever takes them.
 */
export function lendHand(game) {
  const lent = new Hand(/** @type {Game} */ (game));
  startPointer(lent);
  giveKeysTo(lent);
  return lent;
}

function startPlaying() {
  const game = new Game(
    one("#commands")
      .getAttribute("action")
      ?.replace(/\/move$/, "") ?? "",
  );
  const playersHand = lendHand(game);
  startControls(game, playersHand);
  startCounters(game);
  if (address) startWaiting(game);
  else startTellingTrouble(game);
  startAids();
  if (address) (pausable === undefined ? awaitDeadline : startTimekeeping)(game, address);
  return playersHand;
}

if (address && stored !== undefined && location.pathname === "/") replaceAddress(address);
if (address && mode === "play") catchUp(address);
statusArrived();
dealOut();
if (address) startCheers();
if (mode === "watch") startWatching();
startKeyboard();

/** For the features that add to a table. A spectator has none. */
export const hand = mode === "watch" ? undefined : startPlaying();
