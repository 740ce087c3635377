/** The solver's help, at a player's own table. */

import { one } from "../site/dom.js";
import { hand } from "../table/main.js";
import { startAdvice } from "./advice.js";

if (hand) startAdvice(hand, one("#table").dataset.game ?? "");
