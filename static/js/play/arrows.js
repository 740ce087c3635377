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
 * It leaves from a ring round the card, whose rank and suit stay clear.
 * @param {string} kind
 * @param {string} card
 * @param {string} pile
 */
function arrow(kind, card, pile) {
  const base = scene.layout[pile].cards.at(-1);
  const from = showing(card in scene.layout ? pileElement(card) : cardElement(card));
  const to = showing(base ? cardElement(base) : pileElement(pile));
  const [across, down] = [to.x - from.x, to.y - from.y];
  const within = Math.min(from.width / Math.abs(across), from.height / Math.abs(down), 2) / 2;
  const angle = Math.atan2(down, across);
  const barb = (/** @type {number} */ turn) =>
    `${to.x - HEAD * Math.cos(angle + turn)} ${to.y - HEAD * Math.sin(angle + turn)}`;
  const corner = `${from.x - from.width / 2} ${from.y - from.height / 2}`;
  return [
    path(`${kind} ring`, `M${corner}h${from.width}v${from.height}h${-from.width}z`),
    path(`${kind} shaft`, `M${from.x + within * across} ${from.y + within * down}L${to.x} ${to.y}`),
    path(kind, `M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}`),
  ];
}

/** @param {Element} element As much of it as shows: its size, and its middle within the stage. */
function showing(element) {
  const [box, origin] = [element.getBoundingClientRect(), stage.getBoundingClientRect()];
  const [width, height] = [box.width, Math.min(box.height, 1.4 * box.width)];
  const x = box.x - origin.x + width / 2;
  return { x, y: box.y - origin.y + stage.scrollTop + height / 2, width, height };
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
