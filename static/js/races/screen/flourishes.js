/** Motion that tells nothing, and that reduced motion leaves out. */

import { motionAllowed } from "../../play/motion.js";
import { all } from "../../site/dom.js";

const SUITS = 72;
/** The winner's step has risen by then. */
const AFTER_MS = 2600;

/**
 * @param {HTMLElement} numeral
 * @param {{fades: boolean}} manner
 */
export function beat(numeral, { fades }) {
  if (!motionAllowed()) return;
  const keyframes = fades
    ? { scale: [0.75, 1, 1.2], opacity: [0.95, 0.8, 0] }
    : { scale: [1.25, 1, 1], opacity: [0.2, 1, 1] };
  numeral.animate(keyframes, { duration: 950, easing: "ease-out" });
}

/** @param {boolean} on Whether suits rain down. If not, any that still fall are cleared away. */
export function scatterSuits(on) {
  for (const piece of all(".confetti")) piece.remove();
  for (let n = 0; on && motionAllowed() && n < SUITS; n++) {
    const piece = Object.assign(document.createElement("div"), { className: "confetti" });
    piece.innerHTML = `<svg aria-hidden="true"><use href="#s${"CDHS"[n % 4]}"/></svg>`;
    const [x, drift, turn] = [100 * Math.random(), 20 * Math.random() - 10, 4 * Math.random() - 2];
    const fall = document.body.appendChild(piece).animate(
      {
        translate: [`${x}vw -8vh`, `${x + drift}vw 105vh`],
        rotate: ["0turn", `${turn}turn`],
        scale: Array(2).fill(0.6 + 0.7 * Math.random()),
      },
      { duration: 3500 + 3000 * Math.random(), delay: AFTER_MS + n * 70, easing: "ease-in" },
    );
    fall.onfinish = () => piece.remove();
  }
}
