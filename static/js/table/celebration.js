/** The win: the deck rises from the foundations into a turning ring, and falls away. */

import { ghostAt } from "../play/ghosts.js";
import { motionAllowed } from "../play/motion.js";
import { sound } from "../play/sounds.js";
import { pileElement } from "../play/view.js";
import { DECK } from "./deck.js";

const FLIGHT_MS = 3400;
const STAGGER_MS = 26;
const STEPS = 28;

/** @returns {Promise<unknown>} Settles when the result may come up, with cards still flying. */
export function celebrate() {
  sound("win");
  if (!motionAllowed()) return Promise.resolve();
  const flights = [...DECK].reverse().map((card, index) => {
    const home = pileElement(`F${card[1]}`).getBoundingClientRect();
    const ghost = ghostAt(card, home);
    ghost.style.cssText += `translate: none; opacity: 0; z-index: 150`;
    const flight = ghost.animate(path(home), { duration: FLIGHT_MS, delay: index * STAGGER_MS });
    flight.onfinish = () => ghost.remove();
    return flight;
  });
  return flights[0].ready.then(() => new Promise((resolve) => setTimeout(resolve, 1100)));
}

/**
 * @param {DOMRect} home
 * @returns {Keyframe[]}
 */
function path(home) {
  const centre = { x: (innerWidth - home.width) / 2, y: innerHeight / 2 - home.width * 0.7 };
  const radius = { x: innerWidth * 0.38, y: innerHeight * 0.36 };
  const frames = [
    { transform: `translate(${home.left}px, ${home.top}px) rotate(0rad)`, opacity: 1 },
  ];
  for (let step = 2; step <= STEPS; step++) {
    // Anticlockwise, so that the fan shows each card's index.
    const angle = (step / STEPS) * -4 * Math.PI;
    const spread = 1 + Math.max(0, step - STEPS + 6) ** 2 / 30;
    const x = centre.x + Math.sin(angle) * radius.x * spread;
    const y = centre.y - Math.cos(angle) * radius.y * spread;
    const opacity = Math.min(1, (STEPS - step) / 3);
    frames.push({ transform: `translate(${x}px, ${y}px) rotate(${angle}rad)`, opacity });
  }
  return frames;
}
