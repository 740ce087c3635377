/** The chosen card, enlarged above the finger that hides it. */

import { cardPicture } from "../play/ghosts.js";
import { prefers } from "../site/preferences.js";

const WIDTH = 84;
const LARGE_WIDTH = 120;
const ABOVE_FINGER = 36;

/** @type {HTMLElement | null} */
let loupe = null;

/**
 * @param {string} card
 * @param {number} x
 * @param {number} y
 */
export function showLoupe(card, x, y) {
  if (loupe?.dataset.face !== card) hideLoupe();
  loupe ??= document.body.appendChild(cardPicture(card, "ghost loupe"));
  loupe.ariaHidden = "true";
  const width = prefers("large") ? LARGE_WIDTH : WIDTH;
  loupe.style.width = `${width}px`;
  const top = y - 1.4 * width - ABOVE_FINGER;
  // With no room above, it stands beside the finger, toward the middle of the screen.
  const aside = top < 0 ? Math.sign(innerWidth / 2 - x || 1) * width : 0;
  const left = Math.max(4, Math.min(x + aside - width / 2, innerWidth - width - 4));
  loupe.style.translate = `${left}px ${Math.max(4, top)}px`;
}

export function hideLoupe() {
  loupe?.remove();
  loupe = null;
}
