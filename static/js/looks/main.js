/** In the picker: trying a celebration, and hearing the cards. */

import { play } from "../play/sounds.js";
import { throwCards } from "../play/throwing.js";
import { all, within } from "../site/dom.js";
import { loadLook } from "../site/looks.js";
import { DECK, SUITS } from "../table/deck.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} card Where its foundation would be on a table. */
function homeOf(card) {
  const width = Math.min(innerWidth / 7.5, 100);
  const left = innerWidth - (4 - SUITS.indexOf(card[1])) * width * 1.06;
  return new DOMRect(left, 56, width, width * 1.4);
}

function tryCelebration() {
  for (const ghost of all("body > .ghost")) ghost.remove();
  if (!reduced.matches) throwCards([...DECK].reverse(), homeOf);
}

async function listen() {
  await loadLook("card-sounds");
  play("deal");
  play("move", 1.4);
  play("flip", 1.5);
  play("home", 2.3);
}

document.addEventListener("click", (event) => {
  // A click comes for the one already chosen too, and before the choice has been made.
  if (within(event, 'input[name="celebration"]')) setTimeout(tryCelebration);
  if (within(event, "#listen")) listen();
});
