/** Keeping sockets alive. The htmx extension has no heartbeat and gives up on some closes. */

import { reconnectDelay } from "./backoff.js";
import { all } from "./dom.js";
import { hasSentForm, loadAgain } from "./reloading.js";
import { HEADERS } from "./requests.js";
import { gettext, language } from "./words.js";

/** The server sends something at least every 15 seconds. */
const SILENCE_MS = 35_000;
const OVERDUE_MS = 17_000;
const NO_LONGER_ALLOWED = 4403;
const NEVER_OPENED_OR_CUT = 1006;
const LOOK_AGAIN_MS = 30_000;
/** By then another tab that has just signed in has been given its cookie. */
const NEW_COOKIE_MS = 3000;
const RETRIED_BY_HTMX = [1006, 1011, 1012, 1013];

/** @type {WeakMap<EventTarget, number>} */
const watchdogs = new WeakMap();
/** @type {WeakSet<EventTarget>} Those that have closed since their last frame. */
const closed = new WeakSet();
/** @type {WeakMap<Element, {event: Event, at: number}>} */
const lastFrames = new WeakMap();
let nextLook = 0;

htmx.config.wsReconnectDelay = (/** @type {number} */ tries) => reconnectDelay(tries);

htmx.createWebSocket = (/** @type {string} */ url) => new WebSocket(`${url}?language=${language}`);

/** @param {"open" | "lost"} state */
function showConnection(state) {
  for (const sign of all("[data-connection]")) {
    sign.dataset.connection = state;
    sign.textContent = state === "open" ? gettext("Live") : gettext("Reconnecting");
  }
}

/**
 * @param {any} event One of the extension's events.
 * @param {number} ms
 */
function reconnectAfter({ target, detail }, ms) {
  clearTimeout(watchdogs.get(target));
  watchdogs.set(target, setTimeout(detail.socketWrapper.reconnect, ms + reconnectDelay(2)));
}

document.addEventListener("htmx:wsBeforeMessage", (event) => {
  showConnection("open");
  closed.delete(/** @type {EventTarget} */ (event.target));
  nextLook = 0;
  reconnectAfter(event, SILENCE_MS);
  lastFrames.set(/** @type {Element} */ (event.target), { event, at: Date.now() });
});

// Timers stand still while a phone sleeps, and its sockets may have died with no word.
document.addEventListener("visibilitychange", () => {
  for (const element of document.hidden ? [] : all("[ws-connect]")) {
    const { event, at = Date.now() } = lastFrames.get(element) ?? {};
    if (Date.now() - at > OVERDUE_MS && !closed.has(element)) reconnectAfter(event, 0);
  }
});

document.addEventListener("htmx:wsClose", (/** @type {any} */ event) => {
  const [{ target }, { code }] = [event, event.detail.event];
  const background = "background" in target.dataset;
  // A player's own socket, once it has worked, is refused only because they are signed out.
  const matters = background
    ? watchdogs.has(target) && !hasSentForm()
    : all("[data-connection]").length;
  // The first close may be the server's restart, or this page being left. A failed retry is not.
  if (code === NEVER_OPENED_OR_CUT && closed.has(target) && matters) reloadIfRefused(target);
  closed.add(target);
  if (code === NO_LONGER_ALLOWED && background) {
    if (!hasSentForm()) setTimeout(loadAgain, NEW_COOKIE_MS);
    return clearTimeout(watchdogs.get(target));
  }
  showConnection("lost");
  if (code === NO_LONGER_ALLOWED) loadAgain();
  else if (RETRIED_BY_HTMX.includes(code)) clearTimeout(watchdogs.get(target));
  // The next frame on any newer socket postpones this.
  else reconnectAfter(event, 0);
});

/**
 * A refused socket looks just like a dead network, so ask for the page. If the server answers with
 * one that has no such socket, the viewer's right ended meanwhile, and that page says why.
 * @param {Element} element
 */
async function reloadIfRefused(element) {
  if (Date.now() < nextLook) return;
  nextLook = Date.now() + LOOK_AGAIN_MS;
  try {
    const reply = await fetch(location.href, { headers: { ...HEADERS, Accept: "text/html" } });
    const html = await reply.text();
    if (![200, 403, 404].includes(reply.status) || !html.includes('id="notice"')) nextLook = 0;
    else if (!html.includes(`ws-connect="${element.getAttribute("ws-connect")}"`)) loadAgain();
  } catch {
    nextLook = 0;
  }
}
