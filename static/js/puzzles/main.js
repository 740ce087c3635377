/** A puzzle: ask for the verdict once a card turns, light up the answer, and read the task out. */

import { parseMove } from "../play/layout.js";
import { one } from "../site/dom.js";
import { announce } from "../site/notices.js";
import { hand } from "../table/main.js";

let said = one("#task div").textContent;

function follow() {
  if (!hand?.game.idle) return;
  const { dataset } = one("#task");
  const words = one("#task div").textContent;
  if (words !== said) announce(words ?? "");
  said = words;
  const [card, pile] = parseMove(dataset.move ?? "");
  hand.suggest(pile ? { card, pile } : null);
  if (!("awaitsVerdict" in dataset)) return;
  delete dataset.awaitsVerdict;
  htmx.trigger(one("#verdict"), "submit");
}

hand?.game.addEventListener("update", follow);
one("#verdict").addEventListener("htmx:afterRequest", follow);
// The form must have been taken over by htmx first.
addEventListener("load", follow);
