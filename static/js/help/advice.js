/** Asking for help, and showing its answer until the next move. */

import { parseMove } from "../play/layout.js";
import { closeDialogs } from "../site/dialogs.js";
import { all, one, within } from "../site/dom.js";
import { announce, notify } from "../site/notices.js";
import { request } from "../site/requests.js";
import { gettext } from "../site/words.js";
import { readStatus } from "../table/status.js";

/** A quicker answer needs no "Thinking". */
const PATIENCE_MS = 350;

/**
 * @param {import("../table/hand.js").Hand} hand
 * @param {string} address
 */
export function startAdvice(hand, address) {
  const { game } = hand;
  let asking = false;
  let version = readStatus().version;

  function clear() {
    one("#advice").replaceChildren();
    delete one("#advice").dataset.for;
  }

  /** @param {string} question `coach`, `hint` or `outlook`. */
  async function ask(question) {
    if (asking) return;
    asking = true;
    const thinking = setTimeout(() => notify(gettext("Thinking…")), PATIENCE_MS);
    await game.caughtUp();
    game.keepAddress();
    const { status, html } = await request("POST", `${address}/${question}`, {
      shown: readStatus().version,
    });
    clearTimeout(thinking);
    asking = false;
    notify(
      status && status < 500 ? "" : gettext("The server did not answer. Try again in a moment."),
    );
    if (!status || status >= 500) return;
    // In a tab that another has overtaken, the answer comes with the board that it is about.
    game.refresh(html);
    const { move, for: answered } = one("#advice").dataset;
    // The player may have moved on while the solver thought.
    if (status !== 200 || !game.idle || Number(answered) !== readStatus().version) return clear();
    const [card, pile] = parseMove(move ?? "");
    hand.pick(null);
    hand.suggest(pile ? { card, pile } : null);
    announce(one("#advice p").textContent ?? "");
  }

  document.addEventListener("click", (event) => {
    const button = within(event, "[data-ask], [data-go-back], [data-dismiss]");
    if (!button) return;
    event.preventDefault();
    const { ask: question, goBack = 0 } = button.dataset;
    if (button.closest(".stuck") && !question) one(".stuck").hidden = true;
    closeDialogs();
    clear();
    hand.suggest(null);
    for (let count = Number(goBack); count > 0; count--) game.play("undo");
    if (question) ask(question);
  });

  game.addEventListener("update", () => {
    if (game.idle && version === readStatus().version) return;
    version = readStatus().version;
    if (!game.idle || Number(one("#advice").dataset.for) !== version) clear();
    // A dismissed notice stays away for as long as the game stays stuck.
    if (!("stuck" in one("#status").dataset))
      for (const notice of all(".stuck")) notice.hidden = false;
  });
}
