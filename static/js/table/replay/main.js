/** Stepping through a replay. The frames came with the page, so scrubbing needs no network. */

import { clockText } from "../../play/clock.js";
import { parseMove } from "../../play/layout.js";
import { markLast, show } from "../../play/scene.js";
import { collectMarkup, stage } from "../../play/view.js";
import { replaceAddress } from "../../site/address.js";
import { all, one, within } from "../../site/dom.js";
import { announce } from "../../site/notices.js";
import { copyAsNotation } from "./copying.js";
import { frameOf, framesOf } from "./frames.js";

const STEP_MS = 800;
/** Another stretch is loaded only once the slider has come to rest. */
const SCRUB_REST_MS = 350;

export const frames = framesOf(JSON.parse(one("#frames").textContent ?? ""));
const scrub = /** @type {HTMLInputElement} */ (one("#scrub"));
const speed = /** @type {HTMLSelectElement} */ (one("#speed"));
const autoplay = one("#autoplay");
const list = one("#move-list");
const last = Number(scrub.max);
/** A very long game's page holds only a stretch of it, from this frame on. */
const first = Number(one("#table").dataset.first);
/** The frame on show. The stage fires `stepped` when another is asked for. */
let at = Number(scrub.value);
export const frameShown = () => at;
let timer = 0;
let loading = 0;

/** @type {Record<string, () => number>} */
const STEPS = { first: () => 0, back: () => at - 1, forward: () => at + 1, last: () => last };
/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

/** @param {number} wanted */
function goTo(wanted) {
  const to = Math.max(0, Math.min(wanted, last));
  clearTimeout(loading);
  if (to === at) return;
  if (!frames[to - first]) {
    loading = setTimeout(() => location.replace(withMove(location.href, to)), SCRUB_REST_MS);
    stage.dispatchEvent(new Event("stepped"));
    return;
  }
  const { layout, entry, say, moves, ms } = frames[to - first];
  show(layout, to === at + 1 ? entry : undefined);
  at = to;
  scrub.value = String(at);
  one(".status .moves").textContent = String(moves);
  for (const clock of all(".status .clock b")) clock.textContent = clockText(ms);
  markCurrent();
  announce(say);
  replaceAddress(withMove(location.href, at));
  stage.dispatchEvent(new Event("stepped"));
}

/**
 * @param {string} link
 * @param {number} frame
 */
function withMove(link, frame) {
  const address = new URL(link);
  address.searchParams.set("move", String(frame));
  return address.href;
}

/** A shared replay opens where its sender is looking. */
function shareThisMove() {
  const field = document.querySelector("#watch-link");
  if (!(field instanceof HTMLInputElement)) return;
  field.value = withMove(field.defaultValue, at);
}

function markCurrent() {
  markLast(parseMove(frames[at - first].entry)[0]);
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const [link] = all(`a[href="?move=${at}"], a[href^="?move=${at}&"]`, list);
  link?.setAttribute("aria-current", "step");
  list.scrollTop = link ? link.offsetTop - list.clientHeight / 2 : 0;
}

/** @param {boolean} on */
function setPlaying(on) {
  clearTimeout(timer);
  autoplay.ariaPressed = String(on);
  if (!on) return;
  timer = setTimeout(() => {
    goTo(at + 1);
    setPlaying(at < last);
  }, STEP_MS / Number(speed.value));
}

function togglePlaying() {
  const on = autoplay.ariaPressed !== "true";
  if (on && at === last) goTo(0);
  setPlaying(on);
}

/** @param {number} frame */
export function jumpTo(frame) {
  setPlaying(false);
  goTo(frame);
}

collectMarkup(one("#seen-cards").innerHTML);
markCurrent();
if (list.matches(".move-list")) copyAsNotation(list, (frame) => frames[frame - first].entry);
if ("autoplay" in one("#table").dataset) setPlaying(true);

document.addEventListener("opened", shareThisMove);
autoplay.addEventListener("click", togglePlaying);
scrub.addEventListener("input", () => jumpTo(Number(scrub.value)));

document.addEventListener("click", (event) => {
  const link = within(event, 'a[href^="?move="]');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const { step } = link.dataset;
  jumpTo(step ? STEPS[step]() : frameOf(link));
  // On a phone the review and the list lie below the board.
  stage.scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  if (within(event, "input, select, textarea, dialog") || event.altKey || event.metaKey) return;
  if (event.key in KEYS) jumpTo(STEPS[KEYS[event.key]]());
  else if (event.key === " " && !within(event, "button, summary")) togglePlaying();
  else return;
  event.preventDefault();
});
