/**
 * One state machine for mouse, pen and touch. A press ends as a tap, a look or a drag. Events
 * only store coordinates; one animation-frame loop acts on them.
 */

import { blockOf, isFoundation, pileOf, STOCK } from "../play/layout.js";
import { beginChange, scene } from "../play/scene.js";
import { cardElement, mark, pileElement, stage } from "../play/view.js";
import { within } from "../site/dom.js";
import { cardAt, pileAt, touchedCard } from "./aim.js";
import { Drag } from "./drag.js";
import { hideLoupe, showLoupe } from "./loupe.js";
import { destinations, obviousDestination } from "./options.js";

const DRAG_PX = 3;
/** A tap may wobble further than it takes to start a drag. */
const TAP_PX = 9;
/** On thin strips, moving up and down chooses a card; only this much sideways starts a drag. */
const SIDEWAYS_PX = 14;
/** A choice that a finger only swept over on its way out is not the one it wanted to lift. */
const DWELL_MS = 140;
const HOLD_MS = 420;
const REPEAT = { ms: 400, px: 12 };
const SCROLL_EDGE_PX = 28;

/** @typedef {import("./drag.js").Point} Point */
/**
 * @typedef {object} Press
 * @property {number} id
 * @property {boolean} touch
 * @property {number} since On the events' own clock, so that a busy page turns no tap into a hold.
 * @property {Point} start
 * @property {Point} at
 * @property {string | null} pile
 * @property {string | null} card
 * @property {boolean} thin
 * @property {boolean} sure
 * @property {boolean} wandered Whether it has been further than a tap's wobble.
 * @property {{card: string | null, at: Point}} rested The last choice that was dwelt on.
 * @property {number} chosenAt
 * @property {Drag} [drag]
 */

/** @type {import("./hand.js").Hand} */
let hand;
/** @type {Press | null} */
let press = null;
let lastTap = { x: 0, y: 0, time: -Infinity, played: false, sure: false, card: "" };

/** @param {import("./hand.js").Hand} playersHand */
export function startPointer(playersHand) {
  hand = playersHand;
  stage.addEventListener("pointerdown", down);
  // A press that starts on the felt is not captured, and may end anywhere.
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", cancel);
  stage.addEventListener("pointerleave", ({ pointerType }) => {
    if (!press && pointerType !== "touch") hand.point(null);
  });
  // Left to the browser, a flicked card becomes a fling, which swallows the next tap on a button.
  stage.addEventListener(
    "touchmove",
    (event) => press?.card && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  stage.addEventListener("contextmenu", (event) => press && event.preventDefault());
  stage.addEventListener("click", screenReaderClick);
  addEventListener("blur", () => press && finish(null));
}

/**
 * @param {Point} a
 * @param {Point} b
 */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {PointerEvent} event */
function down(event) {
  if (event.button !== 0) return;
  const at = { x: event.clientX, y: event.clientY };
  const pile = pileAt(at.x, at.y);
  // Nothing else can come of a press on the stock, so each one draws, however quick or long.
  if (pile === STOCK && !press?.drag) {
    lastTap = { ...at, time: event.timeStamp, played: false, sure: false, card: "" };
    return hand.draw();
  }
  if (!event.isPrimary) return;
  // The end of the last press can get lost, under a system menu for one.
  if (press) finish(null);
  const touch = event.pointerType === "touch";
  const aim =
    pile && touch
      ? touchedCard(pile, at.y)
      : { card: pile && cardAt(pile, at.y), thin: false, sure: true };
  const since = event.timeStamp;
  const rested = { card: aim.card, at };
  const id = event.pointerId;
  press = {
    ...aim,
    id,
    touch,
    since,
    start: at,
    at,
    pile,
    wandered: false,
    rested,
    chosenAt: since,
  };
  if (aim.card && event.isTrusted) stage.setPointerCapture(id);
  if (aim.card) hand.game.hold(blockOf(scene.layout, aim.card));
  const current = press;
  requestAnimationFrame(function frame() {
    if (press !== current) return;
    advance(current);
    requestAnimationFrame(frame);
  });
}

/** @param {PointerEvent} event */
function move(event) {
  if (press?.id === event.pointerId) {
    press.at = { x: event.clientX, y: event.clientY };
    press.wandered ||= distance(press.at, press.start) > TAP_PX;
  } else if (!press && event.pointerType !== "touch") {
    hand.point(within(event, "#stage [data-card]")?.dataset.card ?? null);
  }
}

/** @param {Press} current */
function advance(current) {
  if (!current.card || !current.pile) return;
  if (current.drag && !hand.canLift(current.card)) return finish(null);
  if (!current.drag && !pileOf(scene.layout, current.card)) return finish(null);
  if (current.wandered) scrollNearEdges(current.at.y);
  if (!current.drag) {
    if (current.thin) choose(current, current.pile);
    else if (distance(current.at, current.start) > DRAG_PX) lift(current);
  }
  if (current.drag) {
    if (current.wandered) hand.pick(null);
    hand.point(current.card);
    return current.drag.follow(current.at, hand);
  }
  if (current.thin) showLoupe(current.card, current.at.x, current.at.y);
  if (performance.now() - current.since > HOLD_MS) {
    hand.point(current.card);
    if (!current.thin) showWhole(current.card, current);
  }
}

/**
 * In its place if it fits there and no finger hides it, and otherwise in the loupe.
 * @param {string} card
 * @param {Press} current
 */
function showWhole(card, { at, touch }) {
  const { top, width } = cardElement(card).getBoundingClientRect();
  const cropped = top + 1.4 * width > stage.getBoundingClientRect().bottom;
  if (touch || cropped) showLoupe(card, at.x, at.y);
  else mark("shown-whole", [cardElement(card)]);
}

/**
 * A finger on thin strips slides along them, until it leaves the column with a block.
 * @param {Press} current
 * @param {string} pile
 */
function choose(current, pile) {
  const { at, start } = current;
  const now = performance.now();
  const above = at.y < pileElement(pile).getBoundingClientRect().top - 4;
  if (Math.abs(at.x - start.x) > SIDEWAYS_PX || above) return lift(current);
  if (now - current.chosenAt > DWELL_MS) current.rested = { card: current.card, at };
  const card = Math.abs(at.y - start.y) > 5 || current.wandered ? cardAt(pile, at.y) : null;
  if (card && card !== current.card) Object.assign(current, { card, chosenAt: now, sure: false });
}

/** @param {Press} current */
function lift(current) {
  const { card, at } = current.rested;
  if (!card || !hand.canLift(card)) return;
  hideLoupe();
  mark("shown-whole", []);
  current.card = card;
  hand.game.hold(blockOf(scene.layout, card));
  current.drag = new Drag(card, at);
}

/** @param {number} y */
function scrollNearEdges(y) {
  const { top, bottom } = stage.getBoundingClientRect();
  if (y < top + SCROLL_EDGE_PX) stage.scrollTop -= 4;
  else if (y > bottom - SCROLL_EDGE_PX) stage.scrollTop += 4;
}

/** @param {PointerEvent} event */
function up(event) {
  const current = press;
  if (current?.id !== event.pointerId) return;
  move(event);
  // A quick flick can end before a frame has seen it.
  advance(current);
  if (press !== current) return;
  const { card, drag, at, pile, wandered } = current;
  // A mouse has no reason to hold a card that nothing covers, so that is only a slow click.
  const uncovered = !current.touch && card && blockOf(scene.layout, card).length === 1;
  const held = event.timeStamp - current.since > HOLD_MS && !uncovered;
  if (drag && (wandered || pileAt(at.x, at.y) !== pile)) return drop(drag, at);
  finish(null);
  const placing = hand.picked && pile && hand.placeFor(hand.picked, pile);
  if (!wandered && (!held || placing)) tap(current, event.timeStamp);
  else if (card && current.thin) hand.pickAloud(card);
}

/** @param {PointerEvent} event */
function cancel(event) {
  if (press?.id === event.pointerId) finish(null);
}

/**
 * @param {Drag} drag
 * @param {Point} at
 */
function drop(drag, at) {
  const { card } = drag;
  const to = drag.destination(at, hand);
  const under = pileAt(at.x, at.y);
  hand.pick(null);
  finish(to ?? null);
  if (!to && under && under !== pileOf(scene.layout, card)) hand.explainMiss(card, under);
}

/** @param {string | null} to Where a dragged block lands. With none, it glides back. */
function finish(to) {
  const drag = press?.drag;
  press = null;
  hand.game.hold([]);
  hideLoupe();
  mark("shown-whole", []);
  hand.point(null);
  if (drag && to) {
    drag.release();
    hand.place(drag.card, to, true);
  } else if (drag) {
    const endChange = beginChange();
    drag.release();
    endChange();
  }
}

/**
 * @param {Press} current
 * @param {number} time When it ended.
 */
function tap({ card, pile, at, sure, since }, time) {
  const again = since - lastTap.time < REPEAT.ms && distance(at, lastTap) < REPEAT.px;
  let played = again && lastTap.played;
  if (!again) {
    played = hand.tap(card, pile, sure);
  } else if (!played && card && card === lastTap.card && sure && lastTap.sure) {
    // A double click on a card with a choice takes the first: home, if it can go there.
    const options = hand.canLift(card) && !isFoundation(pile ?? "") ? destinations(card) : [];
    const best = options.length && (obviousDestination(card) ?? options.find(isFoundation));
    if (options.length) hand.place(card, best || options[0]);
    played = true;
  }
  lastTap = { ...at, time, played, sure, card: card ?? "" };
}

/**
 * Screen readers and voice control click with no press before it.
 * @param {MouseEvent} event
 */
function screenReaderClick(event) {
  // Some send a press as well, which has been dealt with.
  if (event.detail !== 0 || event.timeStamp - lastTap.time < 50) return;
  const pile = within(event, "[data-pile]")?.dataset.pile ?? null;
  if (pile === STOCK) hand.draw();
  else hand.tap(within(event, "[data-card]")?.dataset.card ?? null, pile);
}
