/** A race's clocks and hand-overs, on its own page and beside a racer's board. */

import { clockText } from "../play/clock.js";
import { all } from "../site/dom.js";
import { announce, notify } from "../site/notices.js";
import { showGhost } from "./ghost.js";

const LAST_LOOK_MS = 2000;

/** @type {WeakMap<Element, number>} When each element was first seen. */
const arrivals = new WeakMap();
let state = all("[data-race]")[0]?.dataset.race;
let leaving = false;

/** @param {Element} element */
function age(element) {
  if (!arrivals.has(element)) arrivals.set(element, Date.now());
  return Date.now() - (arrivals.get(element) ?? 0);
}

function tick() {
  for (const clock of all("[data-ms-left]")) {
    const left = Math.max(0, Number(clock.dataset.msLeft) - age(clock));
    const seconds = Math.ceil(left / 1000);
    const text = "seconds" in clock.dataset ? `${seconds || "Go"}` : clockText(seconds * 1000);
    if (clock.textContent !== text) clock.textContent = text;
  }
  const [button] = all("[data-press-after]");
  if (button && !leaving && age(button) >= Number(button.dataset.pressAfter)) {
    leaving = true;
    button.click();
  }
  showGhost(age);
}

function noticeChange() {
  const [race] = all("[data-race]");
  if (!race || race.dataset.race === state) return;
  state = race.dataset.race;
  const { page } = race.dataset;
  if (!page) return announce(race.querySelector("h2")?.textContent ?? "");
  // The winner stays to enjoy it; the result panel leads on from there.
  if (state !== "over") return;
  setTimeout(() => all('[data-state="won"]').length || location.assign(page), LAST_LOOK_MS);
  notify("The race is over.");
}

document.addEventListener("htmx:wsAfterMessage", () => {
  tick();
  noticeChange();
});
setInterval(tick, 200);
tick();
