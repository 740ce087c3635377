/** Time until the next daily. The server says how long; the device only names the local hour. */

import { all } from "../site/dom.js";
import { gettext, language } from "../site/words.js";

/** The browser's own region, as long as it goes with the page's language. */
const locales = [...navigator.languages.filter((each) => each.startsWith(language)), language];

/**
 * @param {number} wait In minutes.
 * @param {string} time
 */
function nextDeal(wait, time) {
  const values = { hours: Math.floor(wait / 60), minutes: wait % 60, time };
  if (wait <= 0) return gettext("The next deal comes now.");
  if (wait < 60)
    return gettext("The next deal comes in {minutes} min, at {time} your time.", values);
  return gettext("The next deal comes in {hours} h {minutes} min, at {time} your time.", values);
}

for (const element of all("[data-countdown]")) {
  const { countdown, at = "" } = element.dataset;
  const ends = Date.now() + 1000 * Number(countdown);
  const time = new Date(at).toLocaleTimeString(locales, { hour: "numeric", minute: "2-digit" });
  const tick = () => {
    const minutes = Math.ceil((ends - Date.now()) / 60_000);
    element.textContent = nextDeal(minutes, time);
  };
  tick();
  setInterval(tick, 5000);
}
