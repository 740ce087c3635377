/** A notice that says "your round has begun" is followed with no tap, from any page in sight. */

import { all } from "../site/dom.js";
import { isLeaving } from "../site/reloading.js";
import { keepWayBack } from "../site/way-back.js";

/** A table whose clock cannot stop, and a page that says so, are left only by a tap. */
const STAYS = '[data-stays], #rivals[data-race="running"], #rivals[data-race="countdown"]';
const OF_A_RACE = "[data-race], [data-of-a-race]";
const AGAIN_MS = 3000;

let pressing = false;
let nextTry = 0;

function follow() {
  const [button] = all("[data-summons]");
  if (!button || document.hidden || pressing || isLeaving() || Date.now() < nextTry) return;
  const playing = all('#status[data-state="playing"]').length > 0;
  if (all(STAYS).some((each) => playing || each.matches("[data-stays]"))) return;
  nextTry = Date.now() + AGAIN_MS;
  if (!all(OF_A_RACE).length) keepWayBack();
  Object.assign(button, { name: "early", value: "1" }).click();
}

addEventListener("pointerdown", () => (pressing = true));
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (pressing = false));
document.addEventListener("htmx:wsAfterMessage", follow);
setInterval(follow, 250);
follow();
