/** Plays the cards' sounds, for those who want them. */

import { loadLook } from "../site/looks.js";
import { prefers } from "../site/preferences.js";

/** @typedef {"move" | "home" | "flip" | "deal" | "win"} Sound */

/** A browser may hold a sound back until the next tap, when it would belong to nothing. */
const TOO_LATE_MS = 600;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Sound} name */
export function sound(name) {
  if (prefers("sounds") && navigator.userActivation?.hasBeenActive !== false) play(name);
}

/**
 * @param {Sound} name
 * @param {number} [after] In seconds.
 */
export async function play(name, after = 0) {
  audio ??= new AudioContext();
  const asked = performance.now();
  const [made] = await Promise.all([loadLook("card-sounds"), audio.resume().catch(() => {})]);
  if (performance.now() - asked < TOO_LATE_MS) made?.SOUNDS[name](audio, audio.currentTime + after);
}

if (prefers("sounds")) loadLook("card-sounds");
