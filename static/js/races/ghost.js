/** In "beat my game": how far the rival was at the time on the player's clock, until passed. */

import { clockReading } from "../play/clock.js";
import { progressText } from "../play/progress.js";
import { one } from "../site/dom.js";
import { announce } from "../site/notices.js";

/** @type {[ms: number, progress: number][] | null} */
const pace = JSON.parse(document.querySelector("#pace")?.textContent ?? "null");

export function showGhost() {
  if (!pace) return;
  const [played, status] = [clockReading(), one("#status").dataset];
  // A first move takes no time on the clock, so nothing shows until the player has made theirs.
  const waiting = status.version === "0" && !played;
  const [, reached] = (!waiting && pace.findLast(([ms]) => ms <= played)) || pace[0];
  if (one("#ghost b").textContent !== progressText(reached)) {
    one("#ghost b").textContent = progressText(reached);
    one("#ghost progress").setAttribute("value", String(reached));
  }
  const target = one("#target").dataset;
  if (!("beaten" in target) && hasPassed(status, target)) {
    target.beaten = "";
    announce(one("#target .beaten").textContent ?? "");
  }
}

/**
 * The counters may have moved on since the player got that far, so it says no too often, never yes.
 * @param {DOMStringMap} status
 * @param {DOMStringMap} target
 */
function hasPassed(status, target) {
  const further = Number(status.progress) - Number(target.reached);
  return further > 0 || (further === 0 && Number(status.moves) < Number(target.moves));
}
