/** Loading the page again, without cutting off a link or a form that the visitor has just used. */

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

export function loadAgain() {
  // Not `reload`, which would send a refused form again.
  const load = () => location.replace(location.pathname + location.search);
  if (leavesBy > performance.now()) setTimeout(load, leavesBy - performance.now());
  else load();
}
