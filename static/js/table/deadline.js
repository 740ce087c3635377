/** A timed game ends with no move of its player's, so its table has to ask how it ended. */

import { clockReading } from "../play/clock.js";
import { delivered } from "../site/requests.js";
import { readStatus } from "./status.js";

/** Longer than a race takes to lead on to its own page. */
const EVERY_MS = 3000;

/**
 * It looks at the clock again and again, since one long timer would stop while the device sleeps.
 * @param {import("./game.js").Game} game
 * @param {string} address
 */
export async function awaitDeadline(game, address) {
  while (readStatus().state === "playing") {
    const { version, ms, runsFor } = readStatus();
    const late = clockReading() >= ms + runsFor;
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    if (!late) continue;
    const reply = await delivered(`${address}/clock`, { values: () => ({ version }) });
    if (reply.status !== 200) return;
    game.refresh(reply.html);
  }
}
