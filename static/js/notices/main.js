/** Notices as they arrive: counted in the tab's title, read out, and closed without leaving the page. */

import { all, one, within } from "../site/dom.js";
import { announce } from "../site/notices.js";
import { keep, recall } from "../site/storage.js";
import "./summons.js";

const form = /** @type {HTMLFormElement} */ (one("#close-notice"));
const title = document.title;
const heard = new Set(all("#news > *").map((each) => each.id));
const shownBefore = recall("sessionStorage", "news");
let pressing = false;

/**
 * An urgent notice shows on every page. Any other shows on one, and not beside cards in play.
 * @param {HTMLElement} notice
 */
function belongsHere(notice) {
  if ("urgent" in notice.dataset) return !notice.closest('[data-mode="lesson"]');
  const elsewhere = notice.id === shownBefore;
  return !elsewhere && !notice.closest('[data-mode="play"], [data-mode="lesson"]');
}

function showNews() {
  const muted = document.documentElement.matches('[data-prefers~="mute_notices"]');
  const count = muted ? 0 : Number(one("#news").dataset.waiting);
  document.title = count ? `(${count}) ${title}` : title;
  const [latest] = count ? all("#news > *") : [];
  if (latest && !heard.has(latest.id)) announce(one("p", latest).textContent ?? "");
  if (latest) heard.add(latest.id);
  // Its room is taken from the board, which must not move under a finger.
  if (pressing) return;
  const shown = one("#messages").classList.toggle("with-news", !!latest && belongsHere(latest));
  if (shown && !document.hidden) keep("sessionStorage", "news", latest.id);
}

addEventListener("pointerdown", (event) => {
  pressing = Boolean(within(event, "#stage"));
});
for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, () => {
    pressing = false;
    requestAnimationFrame(showNews);
  });
}

form.addEventListener("submit", (event) => {
  const { submitter } = event;
  if (!(submitter instanceof HTMLButtonElement && submitter.name === "close")) return;
  event.preventDefault();
  htmx.ajax("post", form.action, {
    source: form,
    swap: "none",
    values: { close: submitter.value },
  });
});

document.addEventListener("htmx:wsAfterMessage", showNews);
document.addEventListener("change", () => requestAnimationFrame(showNews));
showNews();
