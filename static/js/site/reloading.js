/** Loading the page again, without cutting off a link or a form that the visitor has just used. */

import { currentAddress } from "./address.js";
import { keepForReloading } from "./way-back.js";

const PATIENCE_MS = 8000;
let [leavesBy, sent, awaited] = [0, false, false];

/** @param {Event} event */
function noteLeaving({ defaultPrevented, target, type }) {
  const way = type === "click" ? "a[href]:not([download])" : "form:not([method=dialog])";
  if (!defaultPrevented && target instanceof Element && target.closest(way)) {
    leavesBy = performance.now() + PATIENCE_MS;
    if (type === "submit") sent = awaited = true;
  }
}

addEventListener("click", noteLeaving);
addEventListener("submit", noteLeaving);

/** Whether a link or a form has just been used. */
export const isLeaving = () => leavesBy > performance.now();

/** If its reply was lost, the form must stay as it is, to be sent again for its new cookie. */
export const hasSentForm = () => sent;

/** Whether this page was still waiting for the reply to a form. */
export function stopAwaitingForm() {
  const was = awaited;
  awaited = false;
  return was;
}

export function loadAgain() {
  // Typing can go on until the new page has come.
  addEventListener("pagehide", keepForReloading);
  // Not `reload`, which would send a refused form again.
  const load = () => location.replace(currentAddress());
  if (isLeaving()) setTimeout(load, leavesBy - performance.now());
  else load();
}
