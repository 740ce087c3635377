/** Which pile and card a point means. A fingertip covers three thin strips, so it gets help. */

import { isColumn } from "../play/layout.js";
import { scene } from "../play/scene.js";
import { cardElement, pileElement } from "../play/view.js";
import { destinations } from "./options.js";

/** Strips under this many pixels are too thin for a bare finger. */
export const THIN = 24;
/** How far from a strip's middle a touch may land and still have meant it. */
const REACH = 18;
/** A touch at least this far from every other strip's middle is taken at its word. */
const CLEAR = 10;

/** @typedef {import("./drag.js").Point} Point */

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Whether a point is on the part of a card that shows when it lies in its pile.
 * @param {string} card
 * @param {Point} point
 */
export function isOn(card, { x, y }) {
  const element = cardElement(card);
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [across = 0, down = 0] = element.style.translate.match(/\S+(?=px)/g)?.map(Number) ?? [];
  return x + across >= left && x + across <= right && y + down >= top && y + down <= bottom;
}

/**
 * The pile at a point. The gaps between piles count, and so does the felt below a column.
 * @param {number} x
 * @param {number} y
 */
export function pileAt(x, y) {
  const near = Object.keys(scene.layout)
    .map((name) => {
      const { left, right, top, bottom, width } = pileElement(name).getBoundingClientRect();
      const gap = Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
      return { name, gap: gap / width };
    })
    .sort((a, b) => a.gap - b.gap)[0];
  return near.gap < 0.2 ? near.name : null;
}

/**
 * The card at a height in a pile.
 * @param {string} pile
 * @param {number} y
 */
export function cardAt(pile, y) {
  const { cards } = scene.layout[pile];
  if (!isColumn(pile)) return cards.at(-1) ?? null;
  return strips(pile, y).find(({ top, bottom }) => y >= top && y < bottom)?.card ?? null;
}

/**
 * What a finger means at a height in a pile.
 * @param {string} pile
 * @param {number} y
 * @returns {{card: string | null, thin: boolean, sure: boolean}}
 */
export function touchedCard(pile, y) {
  const hit = cardAt(pile, y);
  const near = isColumn(pile) ? strips(pile, y).filter(({ distance }) => distance <= REACH) : [];
  if (!near.some(({ top, bottom }) => bottom - top < THIN)) {
    return { card: hit, thin: false, sure: true };
  }
  near.sort((a, b) => a.distance - b.distance);
  const movable = near.filter(({ card }) => destinations(card).length > 0);
  const card = movable[0]?.card ?? hit ?? near[0].card;
  const alone = near.every((strip) => strip.card === card || strip.distance >= CLEAR);
  return { card, thin: true, sure: card === hit && alone && movable.length < 2 };
}

/**
 * @param {string} pile
 * @param {number} y
 */
function strips(pile, y) {
  return scene.layout[pile].cards.map((card) => {
    const { top, bottom } = cardElement(card).getBoundingClientRect();
    // A tall card's middle is a band, which stops as far from its edges as a thin strip's does.
    const margin = Math.min(THIN, bottom - top) / 2;
    return { card, top, bottom, distance: Math.max(top + margin - y, y - bottom + margin, 0) };
  });
}
