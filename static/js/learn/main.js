/** The first lesson: light up the move that the task asks for, and read the task out. */

import { parseMove } from "../play/layout.js";
import { replaceAddress } from "../site/address.js";
import { one } from "../site/dom.js";
import { announce } from "../site/notices.js";
import { hand } from "../table/main.js";
import { readStatus } from "../table/status.js";

const query = new URLSearchParams(location.search);
/** Where someone came from who has a race waiting. */
const next = /^\/\w/.test(query.get("next") ?? "")
  ? new URL(query.get("next") ?? "", location.href)
  : null;
let task = one("#task");

function point() {
  if (!hand?.game.idle) return;
  if (task !== one("#task")) announce(one("#task div").textContent ?? "");
  task = one("#task");
  const { version } = readStatus();
  if (version) query.set("step", String(version));
  if (version) replaceAddress(`?${query}`);
  if (next?.origin === location.origin) one("a", task).setAttribute("href", next.href);
  const [card, pile] = parseMove(task.dataset.move ?? "");
  hand.suggest(card ? { card, pile } : null);
}

hand?.game.addEventListener("update", point);
point();
