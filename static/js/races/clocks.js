/** Clocks that count down from what the server last said. */

import { clockText, pageArrived } from "../play/clock.js";
import { all } from "../site/dom.js";
import { gettext } from "../site/words.js";

/** @param {HTMLElement} clock Each frame wipes the note of when it arrived. 0 is with the page. */
export function msLeft({ dataset }) {
  if (dataset.arrived === "0") dataset.arrived = String(pageArrived);
  dataset.arrived ??= String(Date.now());
  return Math.max(0, Number(dataset.msLeft) - (Date.now() - Number(dataset.arrived)));
}

export function drawClocks() {
  for (const clock of all("[data-ms-left]")) {
    const seconds = Math.ceil(msLeft(clock) / 1000);
    const text =
      "seconds" in clock.dataset ? `${seconds || gettext("Go!")}` : clockText(seconds * 1000);
    if (clock.textContent !== text) clock.textContent = text;
  }
}
