/** The layouts that undo and redo lead to, as far as this page has seen them. */

import { moved } from "../play/layout.js";

/** @typedef {import("../play/layout.js").Layout} Layout */
/**
 * A null stands for steps that only the server knows.
 * @typedef {{past: (Layout | null)[], now: Layout, future: (Layout | null)[]}} Timeline
 */

/**
 * The timeline, agreeing with the server on whether there is anything to undo and to redo.
 * @param {Timeline} timeline
 * @param {string[]} can
 * @returns {Timeline}
 */
export function agreed({ past, now, future }, can) {
  /** @type {(steps: Timeline["past"], word: string) => Timeline["past"]} */
  const known = (steps, word) => (can.includes(word) ? (steps.length ? steps : [null]) : []);
  return { past: known(past, "undo"), now, future: known(future, "redo") };
}

/**
 * @param {Layout} now
 * @param {string[]} can
 */
export function startingAt(now, can) {
  return agreed({ past: [], now, future: [] }, can);
}

/**
 * The timeline after the server has turned `command` into the layout `now`.
 * @param {Timeline} timeline
 * @param {string} command
 * @param {Layout} now
 * @returns {Timeline}
 */
export function confirmed({ past, now: then, future }, command, now) {
  if (command === "undo") return { past: past.slice(0, -1), now, future: [...future, then] };
  return { past: [...past, then], now, future: command === "redo" ? future.slice(0, -1) : [] };
}

/**
 * The timeline that `command` should lead to, or null if only the server can tell.
 * @param {Timeline} timeline
 * @param {string} command
 * @param {(layout: Layout) => Layout} [turn] Names the cards that a move brings to light.
 */
export function predicted(timeline, command, turn = (layout) => layout) {
  const known = { undo: timeline.past.at(-1), redo: timeline.future.at(-1) }[command];
  const now = known ?? moved(timeline.now, command);
  return now && confirmed(timeline, command, turn(now));
}
