/** A notice that says "your round has begun" is followed with no tap, from any page in sight. */

import { all } from "../site/dom.js";
import { isLeaving } from "../site/reloading.js";
import { keepWayBack, wayBack } from "../site/way-back.js";

/** Someone who is playing another race leaves it only by a tap. */
const RACING = '#rivals:is([data-race="running"], [data-race="countdown"])';
const ONLOOKING = '[data-mode="watch"], [data-mode="replay"]';
/** A menu of the browser's own can swallow the end of a press, and a hand can rest on a tablet. */
const LONGEST_PRESS_MS = 3000;

let pressEndsBy = 0;

/** @param {string} selector */
const has = (selector) => all(selector).length > 0;

function follow() {
  const [button] = all("[data-summons]");
  if (!button || document.hidden || Date.now() < pressEndsBy || isLeaving()) return;
  if (!navigator.onLine || (has(RACING) && has('#status[data-state="playing"]'))) return;
  // What one looks at between rounds is not what one was doing.
  const inPassing = location.pathname.startsWith("/race/") || has(ONLOOKING);
  if (!has("[data-race]") && !(inPassing && wayBack())) keepWayBack();
  Object.assign(button, { name: "early", value: "1" }).click();
}

// A copy that was kept for an outage may have been made during a round that is long over.
for (const stale of all("[data-kept-copy] .message:has([data-summons])")) stale.remove();

addEventListener("pointerdown", () => (pressEndsBy = Date.now() + LONGEST_PRESS_MS));
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (pressEndsBy = 0));
document.addEventListener("htmx:wsAfterMessage", follow);
setInterval(follow, 250);
follow();
