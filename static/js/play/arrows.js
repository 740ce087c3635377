/** Moves, drawn over the board as arrows. */

import { pileOf } from "./layout.js";
import { scene } from "./scene.js";
import { cardElement, pileElement, stage } from "./view.js";

const SVG = "http://www.w3.org/2000/svg";
const HEAD = 13;

const canvas = document.createElementNS(SVG, "svg");
canvas.setAttribute("class", "arrows");
canvas.setAttribute("aria-hidden", "true");
let drawing = 0;

/**
 * @param {Record<string, [card: string, pile: string]>} moves By the class to draw each with. A
 * pile may stand for the card.
 */
export async function drawArrows(moves) {
  const mine = ++drawing;
  canvas.remove();
  const gliding = stage.getAnimations({ subtree: true }).map((each) => each.finished);
  await Promise.allSettled(gliding);
  const shown = Object.entries(moves).filter(
    ([, [card]]) => card in scene.layout || pileOf(scene.layout, card),
  );
  if (mine !== drawing || !shown.length) return;
  canvas.replaceChildren(...shown.flatMap(([kind, [card, pile]]) => arrow(kind, card, pile)));
  stage.append(canvas);
}

/**
 * @param {string} kind
 * @param {string} card
 * @param {string} pile
 */
function arrow(kind, card, pile) {
  const base = scene.layout[pile].cards.at(-1);
  const [x, y] = middle(card in scene.layout ? pileElement(card) : cardElement(card));
  const [toX, toY] = middle(base ? cardElement(base) : pileElement(pile));
  const angle = Math.atan2(toY - y, toX - x);
  const barb = (/** @type {number} */ turn) =>
    `${toX - HEAD * Math.cos(angle + turn)} ${toY - HEAD * Math.sin(angle + turn)}`;
  return [
    path(`${kind} shaft`, `M${x} ${y}L${toX} ${toY}`),
    path(kind, `M${barb(0.5)}L${toX} ${toY}L${barb(-0.5)}`),
  ];
}

/** @param {Element} element The middle of as much of it as shows, within the stage. */
function middle(element) {
  const [box, origin] = [element.getBoundingClientRect(), stage.getBoundingClientRect()];
  const height = Math.min(box.height, 1.4 * box.width);
  return [box.x - origin.x + box.width / 2, box.y - origin.y + stage.scrollTop + height / 2];
}

/**
 * @param {string} kind
 * @param {string} steps
 */
function path(kind, steps) {
  const element = document.createElementNS(SVG, "path");
  element.setAttribute("class", kind);
  element.setAttribute("d", steps);
  return element;
}
