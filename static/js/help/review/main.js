/** A review opens at its worst mistake, and shows each one's lesson while the replay stands there. */

import { drawArrows } from "../../play/arrows.js";
import { parseMove } from "../../play/layout.js";
import { stage } from "../../play/view.js";
import { all, one } from "../../site/dom.js";
import { announce } from "../../site/notices.js";
import { frameShown, jumpTo } from "../../table/replay/main.js";

/** Someone who came for a certain move, or has stepped to one, is left there. */
let placed = new URLSearchParams(location.search).has("move");

function showLesson() {
  const lessons = all(".lesson-of");
  const lesson = lessons.find(({ dataset }) => Number(dataset.frame) === frameShown());
  if (lesson?.hidden) {
    announce(one("p", lesson).textContent ?? "");
    one(".side").scrollTop = 0;
  }
  for (const each of lessons) each.hidden = each !== lesson;
  const first = (/** @type {string} */ line = "") => parseMove(line.split(" ")[0]);
  drawArrows(
    lesson ? { yours: first(lesson.dataset.yours), better: first(lesson.dataset.better) } : {},
  );
}

function openAtTheWorst() {
  const { opensAt } = one("#lessons").dataset;
  if (opensAt && !placed) jumpTo(Number(opensAt));
  showLesson();
}

stage.addEventListener("stepped", () => {
  placed = true;
  showLesson();
});
document.addEventListener("htmx:afterSettle", openAtTheWorst);
// The game has gone, or been made private, while its review was awaited.
document.addEventListener("htmx:afterRequest", (/** @type {any} */ { detail }) => {
  const polled = detail.elt.matches("#review [hx-get]") && detail.xhr.getResponseHeader("Yukon");
  if (polled && [403, 404].includes(detail.xhr.status)) location.reload();
});
new ResizeObserver(showLesson).observe(stage);
openAtTheWorst();
