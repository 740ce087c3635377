/** The television itself: awake, filled, and with no pointer on it. */

import { one } from "../../site/dom.js";

const IDLE_MS = 3000;

const fullScreen = one("#full-screen");
let idle = 0;

/** Browsers allow it on HTTPS and localhost, and take it back when the tab is hidden. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

function showPointer() {
  document.body.classList.add("attended");
  clearTimeout(idle);
  idle = setTimeout(() => document.body.classList.remove("attended"), IDLE_MS);
}

fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => {
  document.documentElement.requestFullscreen().catch(() => {});
  // Safari wants a tap first.
  stayAwake();
});
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, showPointer);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
showPointer();
