/** The status partial: what the server last said about the game as a whole. */

import { runClock } from "../play/clock.js";
import { parseMove } from "../play/layout.js";
import { markLast, scene } from "../play/scene.js";
import { openDialog } from "../site/dialogs.js";
import { one } from "../site/dom.js";
import { announce } from "../site/notices.js";
import { request, swap } from "../site/requests.js";
import { celebrate } from "./celebration.js";

/** @type {HTMLElement | undefined} */
let latest;
let ended = false;

export function readStatus() {
  const { version, state, can = "", last = "", say = "" } = one("#status").dataset;
  return { version: Number(version), state, can: can.split(" "), last, say };
}

/** Act on the status that is in the page, once. */
export function statusArrived() {
  if (latest === one("#status")) return;
  const { state, last, say } = readStatus();
  if (!latest) markLast(parseMove(last)[0]);
  latest = one("#status");
  runClock(latest);
  if (say) announce(say);
  if (state !== "playing" && !ended) {
    ended = true;
    showResult(state === "won");
  }
}

/** @param {boolean} won The win is stored by now; all that follows is for show. */
async function showResult(won) {
  const reply = fetchResult();
  await scene.settled;
  if (won) await celebrate();
  swap(await reply);
  openDialog("result");
}

async function fetchResult() {
  for (let wait = 500; ; wait = Math.min(2 * wait, 30_000)) {
    const { status, html } = await request("GET", `${one("#table").dataset.game}/result`);
    if (status === 200) return html;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
