/** In "beat my game": how many cards the rival had home at the time on the player's clock. */

import { one } from "../site/dom.js";

/** @type {[ms: number, home: number][] | null} */
const pace = JSON.parse(document.querySelector("#pace")?.textContent ?? "null");

/** @param {(element: Element) => number} age Milliseconds since an element arrived. */
export function showGhost(age) {
  if (!pace) return;
  const status = one("#status");
  const played = Number(status.dataset.ms) + Math.min(age(status), Number(status.dataset.runsFor));
  // A first move takes no time on the clock, so nothing shows until the player has made theirs.
  const reached = status.dataset.version === "0" && !played ? pace[0] : pace.findLast(([ms]) => ms <= played);
  const home = String(reached?.[1] ?? 0);
  if (one("#ghost b").textContent === home) return;
  one("#ghost b").textContent = home;
  one("#ghost progress").setAttribute("value", home);
}
