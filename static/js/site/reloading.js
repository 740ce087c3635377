/** Loading the page again, without cutting off a link or a form that the visitor has just used. */

import { currentAddress } from "./address.js";

const PATIENCE_MS = 8000;
let leavesBy = 0;

/** @param {Event} event */
function noteLeaving({ defaultPrevented, target, type }) {
  const way = type === "click" ? "a[href]:not([download])" : "form:not([method=dialog])";
  if (!defaultPrevented && target instanceof Element && target.closest(way)) {
    leavesBy = performance.now() + PATIENCE_MS;
  }
}

addEventListener("click", noteLeaving);
addEventListener("submit", noteLeaving);

/** Whether a link or a form has just been used. */
export const isLeaving = () => leavesBy > performance.now();

/** Whether one ever was. */
export const triedToLeave = () => leavesBy > 0;

export function loadAgain() {
  // Not `reload`, which would send a refused form again.
  const load = () => location.replace(currentAddress());
  if (isLeaving()) setTimeout(load, leavesBy - performance.now());
  else load();
}
