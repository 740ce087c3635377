/** Help, at a player's own table. */

import { one } from "../site/dom.js";
import { hand } from "../table/main.js";
import { startAdvice } from "./advice.js";
import { startChance } from "./chance.js";

if (hand) {
  const address = one("#table").dataset.game ?? "";
  startAdvice(hand, address);
  startChance(hand.game, address);
}
