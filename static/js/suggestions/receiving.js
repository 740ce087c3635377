/** The player's side: showing suggestions, answering them, and playing a partner's. */

import { all, one, within } from "../site/dom.js";
import { keep, recall } from "../site/storage.js";
import { noticeIn, Panel } from "./panel.js";

/** Tells this window from the player's others, and outlasts a reload. */
const ownWindow =
  recall("sessionStorage", "window") ?? crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
keep("sessionStorage", "window", ownWindow);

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
  /** Where the browser keeps such a tap until then, for its other windows and for a reload. */
  const unheard = `stopping ${page.address}`;
  /** A move that the server refused must not be sent for ever. */
  let lastPlayed = "";

  function show() {
    const muted = page.prefers("mute_suggestions") && !("asked" in element.dataset);
    const current = !muted && game.open && game.reached === panel.version;
    const hadFocus = element.contains(document.activeElement);
    const partnersMove = all("[data-plays]", element)[0]?.dataset.move;
    const key = `${element.dataset.revision} ${panel.version} ${partnersMove}`;
    const stopped = stopping > 0 || Boolean(recall("localStorage", unheard));
    const here = all("#partner", element)[0]?.dataset.window === ownWindow;
    // A card that is picked, or pressed, stays where it is. So does a hidden tab's.
    const free = !(panel.pressed || hand.picked || document.hidden || stopped);
    if (partnersMove && here && current && free && panel.fresh && key !== lastPlayed) {
      lastPlayed = key;
      return page.command(hand, partnersMove);
    }
    for (const message of all("[data-passing]", element)) message.hidden = !current;
    for (const message of all("#partner", element)) message.hidden = muted || stopped;
    for (const button of all("#play-here", element)) button.hidden = here;
    if (hadFocus && !panel.shown(":focus").length) focusBoard();
    panel.draw();
    panel.speak();
  }

  const focusBoard = () => one("#stage [tabindex]").focus({ preventScroll: true });

  /**
   * @param {string} name
   * @param {string} value
   */
  async function answer(name, value) {
    const [url, values] = [`${page.address}/suggestions`, { [name]: value, window: ownWindow }];
    const stops = ["stop", "mute"].includes(name);
    stopping += Number(stops);
    if (stops) keep("localStorage", unheard, name);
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
    if (stops && !stopping) keep("localStorage", unheard, null);
    show();
  }

  async function fillDialog() {
    const { status, html } = await page.request("GET", `${page.address}/ask`);
    if (status) page.swap(html);
    else page.noAnswer();
  }

  panel.addEventListener("change", show);
  game.addEventListener("update", show);
  for (const type of ["preferences", "visibilitychange"]) document.addEventListener(type, show);
  // A call for help outweighs an earlier wish for quiet, but not a later one.
  let wishedQuiet = page.prefers("mute_suggestions");
  document.addEventListener("preferences", () => {
    const before = wishedQuiet;
    wishedQuiet = page.prefers("mute_suggestions");
    if (wishedQuiet && !before && "asked" in element.dataset && !game.ended) answer("mute", "");
  });
  // A card may have been put back by a key.
  document.addEventListener("keyup", show);

  one("#answer").addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    const byKeys = button.matches(":focus-visible");
    page.closeDialogs();
    await answer(button.name, button.value);
    if (byKeys && !button.isConnected) focusBoard();
  });
  if (recall("localStorage", unheard)) answer(recall("localStorage", unheard), "");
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
  let toFocus = "";
  dialog.addEventListener("htmx:beforeOnLoad", (/** @type {any} */ { detail }) => {
    const byName = detail.elt.matches("#ask-friends");
    toFocus = byName ? ".whom :enabled" : "[data-copy]";
    // Once friends are asked, the table is where their answers come.
    if (byName && detail.xhr.status === 200) page.closeDialogs();
  });
  dialog.addEventListener("htmx:oobAfterSwap", () => {
    if (toFocus && !dialog.contains(document.activeElement)) all(toFocus, dialog)[0]?.focus();
  });
  if (dialog.matches("[open]")) fillDialog();
}
