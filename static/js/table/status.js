/** The status partial: what the server last said about the game as a whole. */

import { setClock } from "../play/clock.js";
import { parseMove } from "../play/layout.js";
import { markLast, scene } from "../play/scene.js";
import { openDialog } from "../site/dialogs.js";
import { all, one } from "../site/dom.js";
import { announce } from "../site/notices.js";
import { request, swap } from "../site/requests.js";
import { celebrate } from "./celebration.js";

let loaded = false;
let ended = false;

export function readStatus() {
  const { state, can = "", last = "", say = "", ...data } = one("#status").dataset;
  const names = ["version", "score", "moves", "ms", "counted", "runsFor"];
  const [version, score, moves, ms, counted, runsFor] = names.map((name) => Number(data[name]));
  // NaN where the score shows in its place.
  const progress = Number(data.progress);
  const counters = { version, score, progress, moves, ms, counted, runsFor };
  return { ...counters, state, can: can.split(" "), last, say };
}

/** Act on the status that is in the page, once. */
export function statusArrived() {
  const { dataset } = one("#status");
  if (dataset.seen) return;
  dataset.seen = "yes";
  const { state, last, say, ms, runsFor } = readStatus();
  if (!loaded) markLast(parseMove(last)[0]);
  const keepsOwnTime = loaded && state === "playing" && "pausable" in one("#table").dataset;
  if (!keepsOwnTime) setClock(ms, runsFor);
  loaded = true;
  if ("assisted" in dataset) for (const mark of all("#assisted")) mark.hidden = false;
  if (say) announce(say);
  if (state !== "playing" && !ended) {
    ended = true;
    // A round that has run out leads on to its race's page, which has the result.
    if (state !== "expired" || !all("#rivals").length) showResult(state === "won");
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

/** What is around a game can change its result after it has ended, as a race's end does. */
document.addEventListener("outcome", async () => {
  // One that ran out of time did so with its round, and so has its last result already.
  if (!ended || readStatus().state === "expired") return;
  const html = await fetchResult();
  const [open] = all("dialog[open]");
  swap(html);
  if (open && !open.isConnected) openDialog(open.id);
});

async function fetchResult() {
  for (let wait = 500; ; wait = Math.min(2 * wait, 30_000)) {
    const { status, html } = await request("GET", `${one("#table").dataset.game}/result`);
    if (status === 200) return html;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
