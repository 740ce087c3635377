/** What the table shows while its commands wait. */

import { outbox } from "../outbox/outbox.js";
import { held, noConnection, sayHeld, sayHowLong, sayNothingWaits } from "../outbox/telling.js";
import { one } from "../site/dom.js";
import { post } from "../site/notices.js";
import { keep } from "../site/storage.js";
import { gettext, ngettext } from "../site/words.js";

/** Ordinary replies take less than this, and should not make the sign flicker. */
const UNSENT_AFTER_MS = 900;
/** An outage that lasts so long may last a week. */
const LONG_OUTAGE_MS = 60_000;

/** @param {import("./game.js").Game} game For one that has ended with the server away. */
export function endingInWords(game) {
  if (game.idle || !game.trouble) return "";
  if (game.won) return gettext("You won! It will be saved once there is a connection.");
  return game.resigned ? gettext("You gave up. It will be saved once there is a connection.") : "";
}

/** @param {import("./game.js").Game} game A lesson or a puzzle, whose moves end with the page. */
export function startTellingTrouble(game) {
  game.addEventListener("update", () => {
    const { trouble, unsent } = game;
    post("trouble", trouble ? trouble.notice || noConnection(unsent) : "");
  });
}

/** @param {import("./game.js").Game} game */
export function startWaiting(game) {
  const [sign, address] = [one("#unsent"), one("#table").dataset.game ?? ""];
  let [timer, since] = [0, 0];

  function update() {
    const { trouble, unsent } = game;
    sign.textContent = trouble
      ? endingInWords(game) || noConnection(unsent)
      : ngettext("Sending {count} move…", "Sending {count} moves…", unsent);
    window.onbeforeunload = trouble && !outbox.allKept() ? (event) => event.preventDefault() : null;
    const wasHeld = held.delete(address);
    if (trouble?.kind === "held") held.set(address, trouble.notice);
    if (wasHeld || held.has(address)) sayHeld();
    if (!unsent || held.has(address)) {
      if (!sign.hidden) sayNothingWaits();
      clearTimeout(timer);
      [timer, since, sign.hidden] = [0, 0, true];
      return;
    }
    timer ||= setTimeout(() => sign.removeAttribute("hidden"), UNSENT_AFTER_MS);
    since ||= Date.now();
    if (trouble) sayHowLong(game.ended || Date.now() - since > LONG_OUTAGE_MS);
  }

  game.addEventListener("update", update);
  update();
  game.addEventListener("branched", (event) => {
    const { branch, notice } = /** @type {CustomEvent} */ (event).detail;
    keep("sessionStorage", "branched", { notice });
    location.replace(branch);
  });
}
