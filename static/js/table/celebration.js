/** The win: the deck flies from the foundations. */

import { motionAllowed } from "../play/motion.js";
import { sound } from "../play/sounds.js";
import { throwCards } from "../play/throwing.js";
import { pileElement } from "../play/view.js";
import { DECK } from "./deck.js";

/** @returns {Promise<unknown>} Settles when the result may come up, with cards still flying. */
export async function celebrate() {
  sound("win");
  if (!motionAllowed()) return;
  await throwCards([...DECK].reverse(), (card) =>
    pileElement(`F${card[1]}`).getBoundingClientRect(),
  );
  // The ring turns round the result. On a phone, the result would hide the others.
  const ms = document.documentElement.dataset.celebration === "ring" ? 1100 : 2700;
  return new Promise((resolve) => setTimeout(resolve, ms));
}
