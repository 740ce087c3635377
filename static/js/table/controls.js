/** The buttons and the field that send commands. */

import { DRAW, parseMove, STOCK } from "../play/layout.js";
import { scene } from "../play/scene.js";
import { closeDialogs } from "../site/dialogs.js";
import { all, one, within } from "../site/dom.js";
import { notify } from "../site/notices.js";
import { request } from "../site/requests.js";
import { gettext } from "../site/words.js";
import { cursor, goTo } from "./cursor.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./hand.js").Hand} Hand */

/**
 * @param {Game} game
 * @param {Hand} hand
 */
export function startControls(game, hand) {
  one("#commands").addEventListener("submit", (event) => {
    event.preventDefault();
    closeDialogs();
    command(hand, event.submitter?.getAttribute("value") ?? "");
  });
  startTypedMoves(hand);

  const dimButtons = () => {
    for (const word of /** @type {const} */ (["undo", "redo"])) {
      for (const button of all(`.tool[value="${word}"]`))
        button.ariaDisabled = `${!game.can(word)}`;
    }
  };
  game.addEventListener("update", dimButtons);
  dimButtons();

  // A new language loads the page again, and must not deal other cards.
  document.querySelector("#language")?.addEventListener("submit", () => game.keepAddress());

  // A friend can watch only a game that is stored, so store it before its link is copied.
  document.querySelector("#share")?.addEventListener("opened", async () => {
    const { status } = await request("POST", `${one("#table").dataset.game}/open`);
    if (status === 204) game.keepAddress();
    else notify(gettext("The server did not answer, so the link to watch may not work yet."));
  });
}

/**
 * @param {Hand} hand
 * @param {string} word `undo`, `redo`, `resign`, `finish`, or a move that the server has checked.
 */
export function command(hand, word) {
  hand.pick(null);
  if ((word === "undo" || word === "redo") && !hand.game.can(word)) {
    const noUndo = one("#table").dataset.undoLimit ?? gettext("There is nothing to undo.");
    return notify(word === "undo" ? noUndo : gettext("There is nothing to redo."));
  }
  // A second press of Finish or Resign would only be refused.
  if (hand.game.ended || (word === "finish" && !hand.game.open)) return;
  hand.suggest(null);
  hand.game.play(word);
}

/** @param {Hand} hand */
function startTypedMoves(hand) {
  const field = /** @type {HTMLInputElement} */ (one("#typed-move"));
  one("#typed").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = field.value.trim();
    const [card, pile] = parseMove(text.toUpperCase().replace("10", "T"));
    field.value = "";
    if (/^(undo|redo)$/i.test(text)) return command(hand, text.toLowerCase());
    if (text.toLowerCase() === DRAW && STOCK in scene.layout) return hand.draw();
    if (hand.canLift(card) && hand.placeFor(card, pile) === pile) return hand.place(card, pile);
    if (hand.game.ended) return notify(gettext("The game is over."));
    // The server reads more spellings, and explains what it refuses.
    hand.suggest(null);
    hand.game.play(text, false);
    await hand.game.caughtUp();
    if (one("#notice").textContent && !field.value) {
      field.value = text;
      field.select();
    }
  });
  field.addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && goTo(cursor.pile, cursor.card),
  );
  document.addEventListener("click", (event) => {
    if (!within(event, '[data-action="type"]')) return;
    closeDialogs();
    field.focus();
  });
}
