/** A packed game's page: the rest of the pack, and finishing and winning with no server. */

import { isCleared, isFoundation, moved, notation } from "../../play/layout.js";
import { motionAllowed } from "../../play/motion.js";
import { scene } from "../../play/scene.js";
import { cardElement, pileElement } from "../../play/view.js";
import { one } from "../../site/dom.js";
import { gettext, ngettext } from "../../site/words.js";
import { celebrate } from "../../table/celebration.js";
import { choicesIn } from "../../table/choices.js";
import { hand } from "../../table/main.js";
import { readStatus } from "../../table/status.js";
import { ready } from "../main.js";
import { canKeep } from "../pages.js";
import { fill, pack, putFirst, takeOut } from "./pack.js";

const FINISH_STEP_MS = 70;

const { game } = /** @type {import("../../table/hand.js").Hand} */ (hand);
const bar = one("#pack");
const here = { address: one("#table").dataset.game ?? "", deal: bar.dataset.deal ?? "" };
const begun = () => readStatus().version + game.unsent > 0;
const over = () => game.won || readStatus().state !== "playing";
let packing = canKeep;
let celebrated = game.won;

function news() {
  const others = pack().filter(({ address }) => address !== here.address).length;
  if (game.won && !game.idle)
    return gettext("You won! It will be saved once there is a connection.");
  if (!canKeep)
    return gettext("Keep this page open: deals can be packed only on a secure (https) site.");
  if (packing) return gettext("Packing deals…");
  if (!others) return gettext("This deal needs no connection. It is the last one packed.");
  return ngettext(
    "This deal and {count} more need no connection.",
    "This deal and {count} more need no connection.",
    others,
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
  one("button", bar).classList.toggle("primary", over());
  bar.dataset.can = game.open && finishingLine().length ? "finish" : "";
  if (game.won && game.offline && !celebrated) {
    celebrated = true;
    celebrate();
  }
}

async function noteProgress() {
  const [first] = pack();
  if (over()) await takeOut(here.address);
  else if (first?.address !== here.address || Boolean(first.begun) !== begun()) {
    await putFirst({ ...here, begun: begun() });
  }
}

async function startPacking() {
  await ready;
  const underWay = pack().find((each) => each.begun);
  const asked = location.pathname !== "/offline" || location.search;
  if (underWay && !asked && !begun()) return location.replace(underWay.address);
  await noteProgress();
  game.addEventListener("update", noteProgress);
  await fill(bar.dataset.more ?? "", show);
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

one("button", bar).addEventListener("click", async () => {
  game.removeEventListener("update", noteProgress);
  if (canKeep) await takeOut(here.address);
  location.assign(pack()[0]?.address ?? "/offline");
});

game.addEventListener("update", show);
show();
if (canKeep) {
  // With no connection, the pack stays as it is.
  startPacking()
    .catch(() => {})
    .then(() => {
      packing = false;
      show();
    });
}
