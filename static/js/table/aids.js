/** Aids that use only the cards in sight, and so are fair in ranked play. */

import { cardPicture } from "../play/ghosts.js";
import { pileOf } from "../play/layout.js";
import { scene } from "../play/scene.js";
import { cardElement, cardName, mark, stage } from "../play/view.js";
import { closeDialogs } from "../site/dialogs.js";
import { one, within } from "../site/dom.js";
import { announce, notify } from "../site/notices.js";
import { prefers } from "../site/preferences.js";
import { gettext } from "../site/words.js";
import { DECK, RANKS, SUITS, spoken } from "./deck.js";
import { movableCards } from "./options.js";

export function startAids() {
  const markMovable = () =>
    mark("movable", prefers("show_movable") ? movableCards().map(cardElement) : []);
  stage.addEventListener("changed", markMovable);
  document.addEventListener("preferences", markMovable);
  markMovable();

  document.querySelector("#aids")?.addEventListener("opened", listHiddenCards);
  document.addEventListener("click", (event) => {
    if (!within(event, '[data-action="movable"]')) return;
    closeDialogs();
    showMovable();
  });
}

/** Mark the cards that can move, until the next move. */
export function showMovable() {
  const cards = movableCards();
  mark("movable", cards.map(cardElement));
  if (cards.length)
    announce(gettext("Can move: {cards}.", { cards: cards.map(cardName).join(", ") }));
  else notify(gettext("No card on show can move to a column, or home."));
}

function listHiddenCards() {
  const rows = [...SUITS].map((suit) => {
    const top = scene.layout[`F${suit}`].cards.at(-1);
    const out = DECK.filter((card) => card[1] === suit).slice(top ? RANKS.indexOf(top[0]) + 1 : 0);
    const row = document.createElement("div");
    for (const card of out.filter((each) => !pileOf(scene.layout, each))) {
      const picture = row.appendChild(cardPicture(card));
      picture.setAttribute("role", "img");
      picture.ariaLabel = spoken(card);
    }
    return row;
  });
  const filled = rows.filter((row) => row.children.length);
  one("#hidden-cards").replaceChildren(
    ...(filled.length ? filled : [gettext("You have seen every card.")]),
  );
}
