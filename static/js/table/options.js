/** The choices on the board that is on show. */

import { scene } from "../play/scene.js";
import { cardElement, pileElement } from "../play/view.js";
import { choicesIn } from "./choices.js";

export const { wantedBy, destinations, obviousDestination, movableCards, landers } = choicesIn(
  scene,
  {
    card: (card) => cardElement(card).dataset,
    pile: (name) => pileElement(name).dataset,
  },
);
