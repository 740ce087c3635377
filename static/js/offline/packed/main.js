/** A packed game's page: the rest of the pack, and finishing and winning with no server. */

import { isCleared, isFoundation, moved, notation } from "../../play/layout.js";
import { motionAllowed } from "../../play/motion.js";
import { scene } from "../../play/scene.js";
import { cardElement, pileElement } from "../../play/view.js";
import { one } from "../../site/dom.js";
import { notify } from "../../site/notices.js";
import { isCopy } from "../../site/visitor.js";
import { gettext, ngettext } from "../../site/words.js";
import { celebrate } from "../../table/celebration.js";
import { choicesIn } from "../../table/choices.js";
import { hand } from "../../table/main.js";
import { endingInWords } from "../../table/waiting.js";
import { inTurn } from "../main.js";
import { fill, pack, putAside, putFirst, takeOut } from "../pack.js";
import { canKeep, keepPage } from "../pages.js";

const FINISH_STEP_MS = 70;

const { game } = /** @type {import("../../table/hand.js").Hand} */ (hand);
const bar = one("#pack");
const here = { address: one("#table").dataset.game ?? "", deal: bar.dataset.deal ?? "" };
const begun = () => game.reached > 0;
const others = () => pack().filter(({ address }) => address !== here.address);
let packing = canKeep && !isCopy;
let noted = -1;
let celebrated = game.won;

function news() {
  if (endingInWords(game)) return endingInWords(game);
  if (!canKeep)
    return gettext("Keep this page open: deals can be packed only on a secure (https) site.");
  if (packing) return gettext("Packing deals…");
  if (!others().length) return gettext("This deal needs no connection. It is the last one packed.");
  return ngettext(
    "This deal and {count} more need no connection.",
    "This deal and {count} more need no connection.",
    others().length,
  );
}

/** The moves that win just by sending cards home, as the cards' markup has them; or none. */
function finishingLine() {
  const table = { layout: scene.layout };
  const { destinations } = choicesIn(table, {
    card: (card) => cardElement(card).dataset,
    pile: (name) => pileElement(name).dataset,
  });
  const line = [];
  while (!Object.values(table.layout).some(({ down }) => down)) {
    const tops = Object.values(table.layout).flatMap(({ cards }) => cards.slice(-1));
    const card = tops.find((each) => destinations(each).some(isFoundation));
    const after = card && moved(table.layout, notation(card, "F"));
    if (!after) break;
    line.push(notation(card, "F"));
    table.layout = after;
  }
  return isCleared(table.layout) ? line : [];
}

function finish() {
  const [move] = game.open ? finishingLine() : [];
  if (!move) return;
  game.play(move);
  setTimeout(finish, motionAllowed() ? FINISH_STEP_MS : 0);
}

function show() {
  const words = one("p", bar);
  if (words.textContent !== news()) words.textContent = news();
  words.setAttribute("aria-busy", String(packing));
  one("button", bar).classList.toggle("primary", game.ended);
  bar.dataset.can = game.open && finishingLine().length ? "finish" : "";
  if (game.won && game.trouble && !celebrated) {
    celebrated = true;
    celebrate();
  }
}

/** It comes first in the pack when its page opens, and again with each move. */
function noteProgress() {
  if (noted === game.reached) return;
  noted = game.reached;
  // The list is stored at once. Only the worker's pointer to its first deal can fail.
  (game.ended ? takeOut(here.address) : putFirst({ ...here, begun: begun() })).catch(() => {});
}

async function startPacking() {
  const underWay = pack().find((each) => each.begun && !each.aside);
  const asked = location.pathname !== "/offline" || location.search;
  // It may have ended in another tab, or on another device.
  const goesOn =
    underWay && !asked && (isCopy || (await keepPage(underWay.address).catch(() => true)));
  if (goesOn && !begun()) return location.replace(underWay.address);
  noteProgress();
  game.addEventListener("update", noteProgress);
  if (!packing) return;
  navigator.storage?.persist?.();
  // With no connection, the pack stays as it is.
  await inTurn(() => fill(bar.dataset.more ?? "", show));
  packing = false;
  show();
}

async function nextDeal() {
  const [next] = others();
  if (!next && (game.trouble || isCopy)) {
    return notify(gettext("No other deal is packed. Another needs a connection."));
  }
  game.removeEventListener("update", noteProgress);
  if (canKeep && !game.ended) await putAside({ ...here, begun: begun() }).catch(() => {});
  location.assign(next?.address ?? "/offline");
}

one("#commands").addEventListener(
  "submit",
  (event) => {
    if (event.submitter?.getAttribute("value") !== "finish" || !bar.dataset.can) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    finish();
  },
  { capture: true },
);

one("button", bar).addEventListener("click", nextDeal);
game.addEventListener("update", show);
show();
if (canKeep) startPacking();
