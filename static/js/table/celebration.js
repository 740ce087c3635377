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
  return new Promise((resolve) => setTimeout(resolve, 1100));
}
