/** The player's side: showing suggestions, answering them, and playing a partner's. */

import { all, one, within } from "../site/dom.js";
import { noticeIn, Panel } from "./panel.js";

/**
 * @param {import("./main.js").Page} page
 * @param {import("../table/hand.js").Hand} hand
 */
export function start(page, hand) {
  const { game } = hand;
  const panel = new Panel(page);
  const { element } = panel;
  /** Stop and Mute hold from the tap, however long the server takes to hear of them. */
  let stopping = 0;
  /** A move that the server refused must not be sent for ever. */
  let lastPlayed = "";

  function show() {
    const muted = page.prefers("mute_suggestions") && !("asked" in element.dataset);
    const current = !muted && game.open && game.reached === panel.version;
    const hadFocus = element.contains(document.activeElement);
    const partnersMove = all("[data-plays]", element)[0]?.dataset.move;
    const key = `${element.dataset.revision} ${panel.version} ${partnersMove}`;
    // A card that is picked, or pressed, stays where it is. So does a hidden tab's.
    const free = !(panel.pressed || hand.picked || document.hidden || stopping);
    if (partnersMove && current && free && panel.fresh && key !== lastPlayed) {
      lastPlayed = key;
      return page.command(hand, partnersMove);
    }
    for (const message of all("[data-passing]", element)) message.hidden = !current;
    for (const message of all("#partner", element)) message.hidden = muted || stopping > 0;
    if (hadFocus && !panel.shown(":focus").length) focusBoard();
    panel.draw();
    panel.speak();
  }

  const focusBoard = () => one("#stage [tabindex]").focus({ preventScroll: true });

  /** @param {HTMLButtonElement} button */
  async function answer(button) {
    const [url, values] = [`${page.address}/suggestions`, { [button.name]: button.value }];
    const stops = ["stop", "mute"].includes(button.name);
    const byKeys = button.matches(":focus-visible");
    page.closeDialogs();
    stopping += Number(stops);
    show();
    const { status, html } = await (stops
      ? page.delivered(url, { values: () => values })
      : page.request("POST", url, values));
    if (status === 200) panel.receive(html);
    else if (status) page.notify(noticeIn(html));
    else page.noAnswer();
    // What was received waits for the press to end, and must be in before a partner may play.
    if (panel.pressed) {
      await new Promise((done) => panel.addEventListener("change", done, { once: true }));
    }
    stopping -= Number(stops);
    show();
    if (byKeys && !button.isConnected) focusBoard();
  }

  async function fillDialog() {
    const { status, html } = await page.request("GET", `${page.address}/ask`);
    if (status) page.swap(html);
    else page.noAnswer();
  }

  panel.addEventListener("change", show);
  game.addEventListener("update", show);
  for (const type of ["preferences", "visibilitychange"]) document.addEventListener(type, show);
  // A card may have been put back by a key.
  document.addEventListener("keyup", show);

  one("#answer").addEventListener("submit", (event) => {
    event.preventDefault();
    answer(/** @type {HTMLButtonElement} */ (event.submitter));
  });
  // A second finger on Play, while the first holds a card.
  element.addEventListener("click", (event) => {
    if (one("#stage").matches(".dragging")) event.preventDefault();
  });
  document.addEventListener("keydown", (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
    if (event.key.toUpperCase() !== "P" || modified || panel.pressed) return;
    if (within(event, "input, select, textarea, dialog")) return;
    const move = panel.shown("[data-move]").at(-1)?.dataset.move;
    if (move) page.command(hand, move);
  });

  const dialog = one("#ask");
  dialog.addEventListener("opened", fillDialog);
  // Asking stores the game, so a reload must come back to it.
  dialog.addEventListener("htmx:beforeRequest", () => game.keepAddress());
  dialog.addEventListener("htmx:oobAfterSwap", () => {
    if (!dialog.contains(document.activeElement)) all("[data-copy]", dialog)[0]?.focus();
  });
  if (dialog.matches("[open]")) fillDialog();
}
