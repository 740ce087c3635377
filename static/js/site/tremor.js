/**
 * "Large and steady" for an unsteady finger, on any page: a tremor's second tap presses nothing,
 * and a control takes any touch that ends on it. Within `data-gives-way` the first holds for
 * everyone, since the second half of a double tap would land on whatever took the button's place.
 */

import { within } from "./dom.js";
import { prefers } from "./preferences.js";

/** Counted from the last release that was meant, so that tapping on and on is never shut out. */
export const TREMOR_MS = 600;
const TREMOR_PX = 32;
const SLIDE_PX = 24;
const CONTROL = "button, a, label, summary";
/** A field for text needs the browser's own tap. */
const PRESSABLE = "button, a, summary, label:has([type=checkbox], [type=radio])";

/** @type {{x: number, y: number, time: number, control: Element | null, steady: boolean}} */
let meant = { x: 0, y: 0, time: -Infinity, control: null, steady: false };
let echo = false;
/** @type {"still" | "slid" | "scrolled"} */
let finger = "still";
let pressed = { x: 0, y: 0 };
/** The furthest that the finger has been from where it pressed. */
let slide = 0;

/** Whether the latest press only repeats the one before it. */
export const isEcho = () => echo;

/** @param {PointerEvent} event */
const isNear = ({ clientX, clientY }) =>
  Math.hypot(clientX - meant.x, clientY - meant.y) < TREMOR_PX;

/** @param {PointerEvent} event */
function down(event) {
  const control = within(event, CONTROL);
  const same = isNear(event) || (control !== null && control === meant.control);
  // The tap that switches this off has an echo too.
  echo = (prefers("large") || meant.steady) && same && event.timeStamp - meant.time < TREMOR_MS;
  finger = "still";
  pressed = { x: event.clientX, y: event.clientY };
  slide = 0;
}

/** @param {PointerEvent} event */
function up(event) {
  const control = within(event, CONTROL);
  // An echo that went on to drag a card was meant after all.
  if (echo && (control || isNear(event))) return;
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const steady = prefers("large") || Boolean(control?.closest("[data-gives-way]"));
  meant = { x, y, time, control, steady };
}

/** @param {MouseEvent} event */
function click(event) {
  // Keys and screen readers click with no press.
  if (!echo || event.detail === 0) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A browser makes no click of a touch that was long, or that slid.
 * @param {TouchEvent} event
 */
function touchEnd(event) {
  const control = within(event, PRESSABLE);
  if (!(control instanceof HTMLElement) || !prefers("large")) return;
  const { clientX, clientY } = event.changedTouches[0];
  noteSlide(event);
  if (finger === "scrolled" && slide > SLIDE_PX) return;
  // Such a touch only stopped the page from gliding.
  if (!event.cancelable && finger === "still") return;
  if (slide > SLIDE_PX && !control.contains(document.elementFromPoint(clientX, clientY))) return;
  if (event.cancelable) event.preventDefault();
  if (!echo) control.click();
  // Should the browser click after all, that is one too many.
  echo = true;
}

/** @param {TouchEvent} event */
function noteSlide(event) {
  const { clientX, clientY } = event.changedTouches[0];
  slide = Math.max(slide, Math.hypot(clientX - pressed.x, clientY - pressed.y));
}

/** @param {TouchEvent} event */
function touchMove(event) {
  noteSlide(event);
  if (finger === "still") finger = "slid";
}

addEventListener("pointerdown", down, true);
addEventListener("pointerup", up, true);
addEventListener("pointercancel", () => (finger = "scrolled"), true);
addEventListener("touchmove", touchMove, { passive: true });
addEventListener("click", click, true);
addEventListener("touchend", touchEnd, { passive: false });
