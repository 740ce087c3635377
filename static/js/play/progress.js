/** A game's progress, counted as `Position.progress` counts it. */

import { gettext } from "../site/words.js";

const FACE_DOWN = 21;

/**
 * @param {number} home
 * @param {number} down In the columns.
 */
export const progressOf = (home, down) => Math.max(0, home + FACE_DOWN - down);

/** @param {number} progress */
export const progressText = (progress) =>
  gettext("{points}%", { points: Math.round((100 * progress) / progressOf(52, 0)) });
