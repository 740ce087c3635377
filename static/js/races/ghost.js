/** In "beat my game": how many cards the rival had home at the time on the player's clock. */

import { clockReading } from "../play/clock.js";
import { one } from "../site/dom.js";

/** @type {[ms: number, home: number][] | null} */
const pace = JSON.parse(document.querySelector("#pace")?.textContent ?? "null");

export function showGhost() {
  if (!pace) return;
  const played = clockReading();
  // A first move takes no time on the clock, so nothing shows until the player has made theirs.
  const waiting = one("#status").dataset.version === "0" && !played;
  const reached = waiting ? pace[0] : pace.findLast(([ms]) => ms <= played);
  const home = String(reached?.[1] ?? 0);
  if (one("#ghost b").textContent === home) return;
  one("#ghost b").textContent = home;
  one("#ghost progress").setAttribute("value", home);
}
