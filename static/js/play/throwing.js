/** Sends the whole deck flying over the page, in the way that the player has chosen. */

import { flight as ring } from "../looks/ring.js";
import { loadLook } from "../site/looks.js";
import { ghostAt } from "./ghosts.js";

/**
 * One card's way. The cards come suit by suit, each from its King down.
 * @typedef {(home: DOMRect, index: number) => {frames: Keyframe[], duration: number, delay: number}} Flight
 */

/** On a slow line, the ring is better than a wait. */
const PATIENCE_MS = 800;

/** @returns {Promise<Flight>} */
async function chosenFlight() {
  const { celebration = "ring" } = document.documentElement.dataset;
  if (celebration === "ring") return ring;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([loadLook(celebration), late]))?.flight ?? ring;
}

/**
 * @param {string[]} cards
 * @param {(card: string) => DOMRect} homeOf
 * @returns {Promise<unknown>} Settles when the first is in the air.
 */
export async function throwCards(cards, homeOf) {
  const flight = await chosenFlight();
  const flights = cards.map(homeOf).map((home, index) => {
    const ghost = ghostAt(cards[index], home);
    ghost.style.cssText += `translate: none; opacity: 0; z-index: 150`;
    const { frames, ...timing } = flight(home, index);
    const flying = ghost.animate(frames, timing);
    flying.onfinish = () => ghost.remove();
    return flying;
  });
  return flights[0].ready;
}

// Fetched now, it is there for a win with no connection.
chosenFlight();
document.addEventListener("preferences", chosenFlight);
