/**
 * One state machine for mouse, pen and touch. A press ends as a tap, a look or a drag. Events
 * only store coordinates; one animation-frame loop acts on them.
 */

import { blockOf, pileOf, STOCK } from "../play/layout.js";
import { beginChange, scene } from "../play/scene.js";
import { cardElement, mark, pileElement, stage } from "../play/view.js";
import { within } from "../site/dom.js";
import { prefers } from "../site/preferences.js";
import { cardAt, distance, isOn, pileAt, touchedCard } from "./aim.js";
import { Drag } from "./drag.js";
import { hideLoupe, showLoupe } from "./loupe.js";
import { explainSlip, screenReaderClick, tap } from "./taps.js";

/**
 * How far a press goes, in pixels, before it starts a `drag` and before it is no `tap`. On thin
 * strips it goes up or down to `choose` another card, and only `sideways` to drag.
 */
const USUAL = { drag: 3, tap: 9, choose: 5, sideways: 14 };
const STEADY = { drag: 20, tap: 20, choose: 20, sideways: 28 };
/** A press that went further than this was a drag thought better of, and needs no explaining. */
const SLIP_PX = 40;
/** A choice that a finger only swept over on its way out is not the one it wanted to lift. */
const DWELL_MS = 140;
const HOLD_MS = 420;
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
 * @property {boolean} steady Whether "Large and steady" is on.
 * @property {typeof USUAL} slack
 * @property {{card: string | null, sure: boolean}} first What was pressed, before any sliding.
 * @property {string | null} picked The card in hand at the start, which a drag puts back.
 * @property {number} furthest How far it has been from its start.
 * @property {boolean} wandered Whether that is further than a tap's wobble.
 * @property {{card: string | null, at: Point}} rested The last choice that was dwelt on.
 * @property {number} chosenAt
 * @property {Drag} [drag]
 */

/** @type {import("./hand.js").Hand} */
let hand;
/** @type {Press | null} */
let press = null;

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
  stage.addEventListener("click", (event) => screenReaderClick(hand, event));
  addEventListener("blur", () => press && finish(null));
}

/** @param {PointerEvent} event */
function down(event) {
  if (event.button !== 0) return;
  const at = { x: event.clientX, y: event.clientY };
  const pile = pileAt(at.x, at.y);
  const since = event.timeStamp;
  const steady = prefers("large");
  // Nothing else can come of a press on the stock, so each one draws, however quick or long.
  if (pile === STOCK && !steady && !press?.drag) {
    return tap(hand, { card: null, pile, at, sure: false, since }, since);
  }
  if (!event.isPrimary) return;
  // The end of the last press can get lost, under a system menu for one.
  if (press) finish(null);
  const touch = event.pointerType === "touch";
  const aim =
    pile && pile !== STOCK && touch
      ? touchedCard(pile, at.y)
      : { card: pile && pile !== STOCK ? cardAt(pile, at.y) : null, thin: false, sure: true };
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
    steady,
    slack: steady ? STEADY : USUAL,
    first: { card: aim.card, sure: aim.sure },
    picked: hand.picked,
    furthest: 0,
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
    press.furthest = Math.max(press.furthest, distance(press.at, press.start));
    press.wandered = press.furthest > press.slack.tap;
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
    else if (distance(current.at, current.start) > current.slack.drag) lift(current);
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
  const { at, start, slack } = current;
  const now = performance.now();
  const above = at.y < pileElement(pile).getBoundingClientRect().top - 4;
  if (current.steady && !current.wandered) return;
  if (Math.abs(at.x - start.x) > slack.sideways || above) return lift(current);
  if (now - current.chosenAt > DWELL_MS) current.rested = { card: current.card, at };
  const card =
    Math.abs(at.y - start.y) > slack.choose || current.wandered ? cardAt(pile, at.y) : null;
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
  if (current.steady) endSteady(current, event.timeStamp);
  else endUsual(current, event.timeStamp);
}

/**
 * @param {Press} current
 * @param {number} time
 */
function endUsual(current, time) {
  const { card, drag, at, pile, wandered, first } = current;
  // A mouse has no reason to hold a card that nothing covers, so that is only a slow click.
  const uncovered = !current.touch && card && blockOf(scene.layout, card).length === 1;
  const held = time - current.since > HOLD_MS && !uncovered;
  const stayed = pileAt(at.x, at.y) === pile;
  if (drag && (wandered || !stayed)) {
    drop(drag, at);
  } else {
    finish(null);
    const placing = hand.picked && pile && hand.placeFor(hand.picked, pile);
    if (!wandered && (!held || placing)) return tap(hand, current, time);
    // Holding and sliding are how a thin strip is picked.
    if (card && current.thin) hand.pickAloud(card);
  }
  if (stayed && card === first.card && current.furthest < SLIP_PX) {
    if (drag) hand.pick(current.picked);
    explainSlip(hand, current, wandered ? "drifted" : "slow");
  }
}

/**
 * Neither time nor path counts, only where it ends.
 * @param {Press} current
 * @param {number} time
 */
function endSteady(current, time) {
  const { card, drag, at, first } = current;
  if (endsWhereItBegan(current)) {
    finish(null);
    if (drag) hand.pick(current.picked);
    tap(hand, { ...current, ...first }, time);
  } else if (drag) {
    drop(drag, at);
  } else {
    finish(null);
    if (card && current.thin) hand.pickAloud(card);
  }
}

/** @param {Press} current */
function endsWhereItBegan({ card, drag, at, start, pile, first, thin, wandered, slack }) {
  if (!wandered) return true;
  if (!first.card) return pile !== null && pileAt(at.x, at.y) === pile;
  // The loupe shows which card a sliding finger is on.
  if (thin && !drag) return card === first.card;
  return distance(at, start) <= slack.tap || isOn(first.card, at);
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
