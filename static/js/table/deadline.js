/** A timed game starts and ends with no move of its player's, so its table has to ask. */

import { whenDelivered } from "../outbox/stranded.js";
import { clockReading, pageArrived } from "../play/clock.js";
import { one } from "../site/dom.js";
import { delivered } from "../site/requests.js";
import { readStatus } from "./status.js";

/** Longer than a race takes to lead on to its own page. */
const EVERY_MS = 3000;
const SOON_MS = 250;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * It looks at the clock again and again, since one long timer would stop while the device sleeps.
 * @param {import("./game.js").Game} game
 * @param {string} address
 */
export async function awaitDeadline(game, address) {
  /** @param {number} version */
  async function ask(version) {
    const reply = await delivered(`${address}/clock`, { values: () => ({ version }) });
    if (reply.status === 200) game.refresh(reply.html);
    return reply.status === 200;
  }

  whenDelivered(address, () => ask(readStatus().version));
  const startsAt = pageArrived + Number(one("#table").dataset.startsIn ?? 0);
  while (readStatus().state === "playing") {
    const { version, ms, runsFor } = readStatus();
    const faceDown = !version && !runsFor;
    const wait = startsAt - Date.now();
    let late = clockReading() >= ms + runsFor;
    await sleep(faceDown ? Math.min(wait > 0 ? wait : SOON_MS, EVERY_MS) : EVERY_MS);
    if (faceDown) late = Date.now() >= startsAt;
    if (late && !(await ask(version))) return;
  }
}
