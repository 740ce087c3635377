/** Playing, or looking around a watched game, by keys. The Keys panel lists them. */

import { blockOf, isCell, pileOf, STOCK, WASTE } from "../play/layout.js";
import { scene } from "../play/scene.js";
import { cardName, pileElement, stage } from "../play/view.js";
import { openDialog } from "../site/dialogs.js";
import { one, within } from "../site/dom.js";
import { announce, notify } from "../site/notices.js";
import { gettext } from "../site/words.js";
import { showMovable } from "./aids.js";
import { command } from "./controls.js";
import { across, along, cursor, goTo, startCursor } from "./cursor.js";
import { RANKS, SUITS, theCard } from "./deck.js";
import { destinations, obviousDestination } from "./options.js";

/** @typedef {import("./hand.js").Hand} Hand */

/** How long a typed rank waits for its suit. */
const TYPING_MS = 2000;
let typed = { rank: "", time: -Infinity };

/** @type {Hand | null} A spectator has none, and can only look. */
let holder = null;

/** @param {Hand} hand */
export function giveKeysTo(hand) {
  holder = hand;
}

export function startKeyboard() {
  startCursor();
  stage.addEventListener("focusout", () => holder?.point(null));
  document.addEventListener("keydown", (event) => {
    if (within(event, "input, select, textarea") || document.querySelector("dialog[open]")) return;
    const hand = holder;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const presses = key === "Enter" || key === " ";
    const onBoard = stage.contains(document.activeElement);
    if (event.altKey || (presses && !onBoard)) return;
    // Held down, these would play again and again.
    if ((presses || key === "D") && event.repeat) return event.preventDefault();
    const handled =
      event.ctrlKey || event.metaKey
        ? hand && shortcut(key, event.shiftKey, hand)
        : findCard(key, event, hand) || (hand && play(key, hand)) || look(key);
    if (!handled) return;
    event.preventDefault();
    if (stage.contains(document.activeElement)) hand?.point(cursor.card ?? null);
  });
}

/**
 * @param {string} key
 * @param {boolean} shift
 * @param {Hand} hand
 */
function shortcut(key, shift, hand) {
  if (key !== "Z" && key !== "Y") return false;
  command(hand, key === "Z" && !shift ? "undo" : "redo");
  return true;
}

/**
 * A rank and then a suit. A digit from 1 to 7 is a column as well, so it is not used up here.
 * @param {string} key
 * @param {KeyboardEvent} event
 * @param {Hand | null} hand
 */
function findCard(key, { timeStamp: time, shiftKey }, hand) {
  if (key === "Shift") return false;
  const rank = time - typed.time < TYPING_MS ? typed.rank : "";
  const isColumnKey = /^[1-7]$/.test(key);
  const next = key === "0" && rank === "1" ? "T" : key;
  const isRank = next.length === 1 && `1${RANKS}`.includes(next) && !(isColumnKey && hand?.picked);
  typed = { rank: isRank ? next : "", time };
  if (!rank || key.length > 1 || !SUITS.includes(key)) return isRank && !isColumnKey;
  // After a column, C parks its last card and D draws, where they can. With Shift they are suits.
  const needs = { C: "C1", D: STOCK }[key] ?? "";
  if (hand && !shiftKey && /^[1-7]$/.test(rank) && needs in scene.layout) return false;

  const card = (rank === "1" ? "A" : rank) + key;
  const pile = blockOf(scene.layout, card).length ? pileOf(scene.layout, card) : undefined;
  if (pile) goTo(pile, card);
  else notify(whereabouts(card));
  return true;
}

/** @param {string} card One that cannot be lifted. */
function whereabouts(card) {
  const top = scene.layout[`F${card[1]}`].cards.at(-1);
  const [lies, values] = [pileOf(scene.layout, card), { card: theCard(card) }];
  if (top && RANKS.indexOf(card[0]) <= RANKS.indexOf(top[0]))
    return gettext("{card} is home.", values);
  if (lies === STOCK) return gettext("{card} is in the stock.", values);
  if (lies === WASTE) return gettext("{card} is in the waste.", values);
  return gettext("{card} is face down.", values);
}

/**
 * @param {string} key
 * @param {Hand} hand
 */
function play(key, hand) {
  const card = hand.picked ?? cursor.card;
  /** @param {string | undefined} pile */
  const place = (pile) => card && pile && hand.canLift(card) && hand.place(card, pile);
  /** @type {Record<string, () => unknown>} */
  const actions = {
    Enter: () => enter(hand),
    " ": () => enter(hand),
    Escape: () => putBack(hand),
    F: () => place("FC"),
    D: () => hand.draw(),
    C: () =>
      place((card && destinations(card).find(isCell)) || Object.keys(scene.layout).find(isCell)),
    U: () => command(hand, "undo"),
    R: () => command(hand, "redo"),
    M: showMovable,
    "/": () => one("#typed-move").focus(),
  };
  if (hand.picked && /^[1-7]$/.test(key)) place(key);
  else if (key in actions) actions[key]();
  else return false;
  return true;
}

/** @param {Hand} hand */
function enter(hand) {
  const { picked } = hand;
  if (cursor.pile === STOCK) {
    hand.draw();
  } else if (picked && picked === cursor.card) {
    const best = obviousDestination(picked);
    if (best) hand.place(picked, best);
    else putBack(hand);
  } else if (picked && hand.placeFor(picked, cursor.pile)) {
    cursor.card = picked;
    hand.place(picked, cursor.pile);
  } else if (cursor.card) {
    hand.pickAloud(cursor.card);
  } else if (picked) {
    hand.explainMiss(picked, cursor.pile);
  }
}

/** @param {Hand} hand */
function putBack(hand) {
  if (hand.picked) announce(gettext("Put back."));
  hand.pick(null);
}

/** @param {string} key */
function look(key) {
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => across(-1),
    ArrowRight: () => across(1),
    ArrowUp: () => along(-1),
    ArrowDown: () => along(1),
    L: readPile,
    W: () => WASTE in scene.layout && goTo(WASTE),
    "?": () => openDialog("keys"),
  };
  if (/^[1-7]$/.test(key)) goTo(key);
  else if (key in actions) actions[key]();
  else return false;
  return true;
}

function readPile() {
  const { pile } = cursor;
  const shown = pile === STOCK ? [] : scene.layout[pile].cards.slice(pile === WASTE ? -3 : 0);
  announce([pileElement(pile).getAttribute("aria-label"), ...shown.map(cardName)].join(", "));
}
