/** Keeping sockets alive. The htmx extension has no heartbeat and gives up on some closes. */

import { all } from "./dom.js";
import { loadAgain } from "./reloading.js";

/** The server sends something at least every 15 seconds. */
const SILENCE_MS = 35_000;
const NO_LONGER_ALLOWED = 4403;
const RETRIED_BY_HTMX = [1006, 1011, 1012, 1013];

/** @type {WeakMap<EventTarget, number>} */
const watchdogs = new WeakMap();

htmx.config.wsReconnectDelay = (/** @type {number} */ tries) =>
  Math.min(300 * 2 ** tries, 4000) * (0.5 + Math.random());

/** @param {"open" | "lost"} state */
function showConnection(state) {
  for (const sign of all("[data-connection]")) {
    sign.dataset.connection = state;
    sign.textContent = state === "open" ? "Live" : "Reconnecting";
  }
}

/**
 * @param {any} event One of the extension's events.
 * @param {number} ms
 */
function reconnectAfter({ target, detail }, ms) {
  clearTimeout(watchdogs.get(target));
  watchdogs.set(target, setTimeout(detail.socketWrapper.reconnect, ms));
}

document.addEventListener("htmx:wsBeforeMessage", (event) => {
  showConnection("open");
  reconnectAfter(event, SILENCE_MS);
});

document.addEventListener("htmx:wsClose", (/** @type {any} */ event) => {
  const { code } = event.detail.event;
  showConnection("lost");
  if (code === NO_LONGER_ALLOWED) loadAgain();
  else if (RETRIED_BY_HTMX.includes(code)) clearTimeout(watchdogs.get(event.target));
  // The next frame on any newer socket postpones this.
  else reconnectAfter(event, 5000);
});

// A frame replaces whole sections, and with them whatever had the focus.
/** @type {Element | null} */
let focused = null;

document.addEventListener("htmx:wsBeforeMessage", () => {
  focused = document.activeElement;
});

document.addEventListener("htmx:wsAfterMessage", () => {
  if (!focused || focused.isConnected) return;
  const { id, tagName } = focused;
  const href = focused.getAttribute("href");
  const twin = all(tagName).find((e) =>
    id ? e.id === id : href && e.getAttribute("href") === href,
  );
  twin?.focus({ preventScroll: true });
});
