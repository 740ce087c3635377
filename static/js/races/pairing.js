/** "Race now" pairs only those whose page is in sight, so the page keeps saying that it is. */

import { all } from "../site/dom.js";
import { csrfToken } from "../site/requests.js";

const EVERY_MS = 1000;

function stepAway() {
  const fields = new URLSearchParams({ away: "1", csrfmiddlewaretoken: csrfToken() });
  for (const waiting of all("#waiting")) {
    navigator.sendBeacon(waiting.getAttribute("hx-post") ?? "", fields);
  }
}

setInterval(() => {
  for (const waiting of document.hidden ? [] : all("#waiting")) htmx.trigger(waiting, "look");
}, EVERY_MS);
document.addEventListener("visibilitychange", () => document.hidden && stepAway());
