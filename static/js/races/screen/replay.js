/** Plays the round's best game on the page's own board, in the time that the server gives it. */

import { clockText } from "../../play/clock.js";
import { isCleared } from "../../play/layout.js";
import { scene, show } from "../../play/scene.js";
import { collectMarkup } from "../../play/view.js";
import { all } from "../../site/dom.js";
import { HEADERS } from "../../site/requests.js";
import { celebrate } from "../../table/celebration.js";
import { framesOf } from "../../table/replay/frames.js";

/** Before the first move, and after the last, while the cards fly home. */
const [LEAD_MS, HOLD_MS] = [1000, 5000];
/** A very long game goes several moves at a step, so that its cards still glide. */
const STEP_MS = 90;
const BARE = scene.layout;

/**
 * @typedef {object} Showing
 * @property {string} key
 * @property {number} from When its moves begin.
 * @property {number} until
 * @property {ReturnType<typeof framesOf>} frames
 * @property {number} at
 * @property {boolean} asked
 */
/** @type {Showing | null} */
let showing = null;
let stepping = 0;

/** @param {string} address Where its frames are. Call this with each of the socket's frames. */
export function playReplay(address) {
  const { replay: key, length, left } = all("[data-replay]")[0]?.dataset ?? {};
  if (showing && showing.key !== key) clear();
  if (!key) return;
  const ends = Date.now() + Number(left);
  const [from, until] = [ends - Number(length) + LEAD_MS, ends - HOLD_MS];
  showing ??= { key, from, until, frames: [], at: -1, asked: false };
  if (!showing.asked) load(showing, address);
  drawTime();
}

/**
 * @param {Showing} wanted
 * @param {string} address
 */
async function load(wanted, address) {
  wanted.asked = true;
  const sent = await fetch(address, { headers: HEADERS })
    .then((reply) => (reply.ok ? reply.json() : null))
    .catch(() => null);
  // Or the next frame tries again.
  wanted.asked = Boolean(sent);
  if (!sent || wanted !== showing) return;
  collectMarkup(sent.cards);
  wanted.frames = framesOf(sent.script);
  stepping = setInterval(step, STEP_MS, wanted);
}

/** @param {Showing} replay */
function step(replay) {
  const { frames, from, until, at } = replay;
  const share = Math.max(0, Math.min(1, (Date.now() - from) / (until - from)));
  const to = Math.ceil(share * (frames.length - 1));
  if (to <= at) return;
  const { layout, entry } = frames[to];
  show(layout, to === at + 1 ? entry : "");
  replay.at = to;
  drawTime();
  if (isCleared(layout)) scene.settled.then(() => replay === showing && celebrate());
}

function drawTime() {
  const ms = showing?.frames[showing.at]?.ms ?? 0;
  for (const face of all("#replay-time")) face.textContent = clockText(ms);
}

function clear() {
  clearInterval(stepping);
  showing = null;
  show(BARE, "");
  for (const ghost of all(".ghost")) ghost.remove();
}
