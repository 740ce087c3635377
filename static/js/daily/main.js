/** Time until the next daily. The server says how long. */

import { all } from "../site/dom.js";
import { gettext } from "../site/words.js";

/** @param {number} wait In minutes. */
function nextDeal(wait) {
  const values = { hours: Math.floor(wait / 60), minutes: wait % 60 };
  if (wait <= 0) return gettext("The next deal comes now.");
  if (wait < 60) return gettext("The next deal comes at midnight, in {minutes} min.", values);
  return gettext("The next deal comes at midnight, in {hours} h {minutes} min.", values);
}

for (const element of all("[data-countdown]")) {
  const ends = Date.now() + 1000 * Number(element.dataset.countdown);
  const tick = () => {
    element.textContent = nextDeal(Math.ceil((ends - Date.now()) / 60_000));
  };
  tick();
  setInterval(tick, 5000);
}
