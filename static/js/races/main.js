/** A race's clocks and hand-overs, on its own page and beside a racer's board. */

import { all } from "../site/dom.js";
import { announce, notify } from "../site/notices.js";
import { wayBack } from "../site/way-back.js";
import { gettext } from "../site/words.js";
import { drawClocks } from "./clocks.js";
import { showGhost } from "./ghost.js";
import "./pairing.js";

const LAST_LOOK_MS = 2000;
/** A crowd leaves its tables over a few seconds, and not all in one. */
const MS_A_RACER = 40;

const firstRound = all("[data-race]")[0]?.dataset.round;
let state = all("[data-race]")[0]?.dataset.race;
let news = "";

function tick() {
  drawClocks();
  showGhost();
  noticeChange();
}

function noticeChange() {
  const [race] = all("[data-race]");
  if (race?.dataset.news && race.dataset.news !== news) {
    news = race.dataset.news;
    notify(news);
    const { unseated, page = "" } = race.dataset;
    if (unseated !== undefined) setTimeout(() => location.assign(page), LAST_LOOK_MS);
  }
  // A phone may have slept from one round into the next.
  const overtaken = race?.dataset.round !== firstRound || all('[data-state="expired"]').length;
  const now =
    overtaken || race?.matches('#rivals[data-race="pause"]') ? "over" : race?.dataset.race;
  if (!race || now === state) return;
  state = now;
  const { page } = race.dataset;
  if (!page) return announce(race.querySelector("h2")?.textContent ?? "");
  // The winner stays to enjoy it; the result panel leads on from there.
  if (state !== "over") return;
  document.dispatchEvent(new Event("outcome"));
  const lastLook = LAST_LOOK_MS + Math.random() * MS_A_RACER * Number(race.dataset.size ?? 0);
  setTimeout(() => all('[data-state="won"]').length || location.assign(page), lastLook);
  notify(
    race.dataset.race === "over" ? gettext("The race is over.") : gettext("The round is over."),
  );
}

for (const link of all("#way-back")) {
  const href = wayBack();
  if (href) Object.assign(link, { href, hidden: false });
}

document.addEventListener("htmx:wsAfterMessage", tick);
setInterval(tick, 200);
tick();
