/** The offer of notifications, and the page on which they are changed. */

import { all } from "../site/dom.js";
import { whenKept } from "../site/storage.js";
import { choose, chosen, closeShown, hindrance, renew } from "./subscription.js";

/** @typedef {import("./main.js").Page} Page */

/** @param {Page} page */
export async function start(page) {
  const [[offer], [form]] = [all("#push-offer"), all("#push-choices")];
  const renewed = renew(page);
  if (offer) startOffer(page, offer);
  if (form) startChoices(page, form, renewed);
  const looked = () => chosen() && !document.hidden && !hindrance() && closeShown();
  document.addEventListener("visibilitychange", looked);
  looked();
}

/**
 * @param {Page} page
 * @param {HTMLElement} offer
 */
function startOffer(page, offer) {
  const show = () => offer.toggleAttribute("hidden", chosen() !== undefined || !!hindrance());
  offer.addEventListener("submit", async (event) => {
    event.preventDefault();
    const choices = event.submitter?.getAttribute("value") ?? "";
    offer.hidden = true;
    const outcome = await choose(page, choices);
    // A browser that has failed once is not asked again.
    if (outcome === "unable") await choose(page, "");
    if (choices) page.notify(page.words[outcome === "saved" ? "on" : outcome]);
    show();
  });
  whenKept("notifications", show);
  show();
}

/**
 * @param {Page} page
 * @param {HTMLElement} form
 * @param {Promise<unknown>} renewed
 */
function startChoices(page, form, renewed) {
  const boxes = /** @type {HTMLInputElement[]} */ (all("input", form));
  let changing = 0;
  function show() {
    if (changing) return;
    const why = hindrance();
    form.hidden = Boolean(why);
    for (const note of all("[data-hindrance]")) note.hidden = note.dataset.hindrance !== why;
    for (const box of boxes) box.checked = (chosen() ?? "").split(" ").includes(box.name);
  }
  form.addEventListener("change", async () => {
    changing++;
    const ticked = boxes.filter((box) => box.checked).map((box) => box.name);
    page.notify(page.words[await choose(page, ticked.join(" "))]);
    changing--;
    show();
  });
  // The browser's own settings may have been changed meanwhile.
  addEventListener("focus", show);
  whenKept("notifications", show);
  renewed.then(show);
  show();
}
