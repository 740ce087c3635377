/** A helper's side: the same drags, taps and keys as in play, and each is sent as a suggestion. */

import { all, one } from "../site/dom.js";
import { noticeIn, Panel } from "./panel.js";

const LATE_MS = 4000;

/** @param {import("./main.js").Page} page */
export function start(page) {
  const panel = new Panel(page);
  const isOn = () => page.readStatus().state === "playing";
  let asked = -1;
  let waiting = 0;

  /** @param {string} move */
  async function suggest(move) {
    const values = { move, version: page.readStatus().version };
    page.notify("");
    const { status, html } = await page.request("POST", `${page.address}/suggest`, values);
    // A refusal comes with the board, which the game's own socket keeps up to date.
    if (status === 200) panel.receive(html);
    else if (status) page.notify(noticeIn(html));
    else page.noAnswer();
  }

  /** Only the server knows what became of a suggestion: several entries may have come at once. */
  async function show() {
    const { version } = page.readStatus();
    const mine = one("#my-suggestion");
    const overtaken = version > panel.version && "fate" in mine.dataset;
    if (overtaken) delete mine.dataset.arrow;
    panel.draw();
    // The player's page makes a partner's move, and may be closed, asleep or holding a card.
    const { late } = mine.dataset;
    clearTimeout(waiting);
    if (late && !overtaken) waiting = setTimeout(() => page.notify(late), LATE_MS);
    if (!overtaken) return panel.speak();
    if (asked === version) return;
    asked = version;
    panel.receive((await page.request("GET", `${page.address}/suggestions`)).html);
  }

  const hand = page.lendHand({
    get open() {
      return isOn();
    },
    get ended() {
      return !isOn();
    },
    can: (word) => page.readStatus().can.includes(word),
    hold() {},
    play: (move) => void suggest(move),
  });

  panel.addEventListener("change", show);
  one("#stage").addEventListener("changed", show);
  one("#table").classList.add("suggesting");
  // Whoever came by a notification or a link has answered the call's notice too.
  all(`[data-kind="suggestions/call"][data-about="${page.address}"] .dismiss`)[0]?.click();
  one("#commands").addEventListener("submit", (event) => {
    event.preventDefault();
    page.command(hand, "undo");
  });
  one("#typed").addEventListener("submit", (event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (one("#typed-move"));
    suggest(field.value);
    field.select();
  });
}
