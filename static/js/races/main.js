/** A race's clocks and hand-overs, on its own page and beside a racer's board. */

import { clockText } from "../play/clock.js";
import { all } from "../site/dom.js";
import { announce, notify } from "../site/notices.js";
import { gettext } from "../site/words.js";
import { showGhost } from "./ghost.js";

const LAST_LOOK_MS = 2000;

let state = all("[data-race]")[0]?.dataset.race;
let news = "";
let leaving = false;

/** @param {HTMLElement} element Each frame wipes the note of when it arrived. */
function age({ dataset }) {
  dataset.arrived ??= String(Date.now());
  return Date.now() - Number(dataset.arrived);
}

function tick() {
  for (const clock of all("[data-ms-left]")) {
    const left = Math.max(0, Number(clock.dataset.msLeft) - age(clock));
    const seconds = Math.ceil(left / 1000);
    const text =
      "seconds" in clock.dataset ? `${seconds || gettext("Go!")}` : clockText(seconds * 1000);
    if (clock.textContent !== text) clock.textContent = text;
  }
  const [button] = all("[data-press-after]");
  if (button && !leaving && age(button) >= Number(button.dataset.pressAfter)) {
    leaving = true;
    button.click();
  }
  showGhost();
  noticeChange();
}

function noticeChange() {
  const [race] = all("[data-race]");
  if (race?.dataset.news && race.dataset.news !== news) {
    news = race.dataset.news;
    notify(news);
  }
  if (!race || race.dataset.race === state) return;
  state = race.dataset.race;
  const { page } = race.dataset;
  if (!page) return announce(race.querySelector("h2")?.textContent ?? "");
  // The winner stays to enjoy it; the result panel leads on from there.
  if (state !== "over") return;
  document.dispatchEvent(new Event("outcome"));
  setTimeout(() => all('[data-state="won"]').length || location.assign(page), LAST_LOOK_MS);
  notify(gettext("The race is over."));
}

document.addEventListener("htmx:wsAfterMessage", tick);
setInterval(tick, 200);
tick();
