/** A block in the air. */

import { blockOf, pileOf } from "../play/layout.js";
import { scene } from "../play/scene.js";
import { cardElement, mark, markBared, pileElement, stage } from "../play/view.js";
import { pileAt } from "./aim.js";
import { destinations } from "./options.js";

/** @typedef {{x: number, y: number}} Point */

export class Drag {
  /** @type {HTMLElement[]} */
  #block = [];
  #shift = { x: 0, y: 0 };
  #grip;

  /**
   * @param {string} card
   * @param {Point} from Where it was gripped.
   */
  constructor(card, from) {
    this.card = card;
    const { left, top } = cardElement(card).getBoundingClientRect();
    this.#grip = { x: from.x - left, y: from.y - top };
    stage.classList.add("dragging");
  }

  /**
   * Called once a frame. It measures afresh, so scrolling or a reply never moves the block.
   * @param {Point} point
   * @param {import("./hand.js").Hand} hand
   */
  follow(point, hand) {
    const { left, top } = cardElement(this.card).getBoundingClientRect();
    const pile = this.destination(point, hand);
    this.#shift.x += point.x - this.#grip.x - left;
    this.#shift.y += point.y - this.#grip.y - top;
    const block = blockOf(scene.layout, this.card).map(cardElement);
    for (const element of this.#block) if (!block.includes(element)) element.style.translate = "";
    for (const element of block) element.style.translate = `${this.#shift.x}px ${this.#shift.y}px`;
    this.#block = block;
    mark("lifted", block);
    markBared();
    mark("over", pile ? [pileElement(pile)] : []);
  }

  /**
   * The pile that takes the block here: the one under the pointer, or else the most overlapped.
   * @param {Point} point
   * @param {import("./hand.js").Hand} hand
   */
  destination(point, hand) {
    const under = pileAt(point.x, point.y);
    const direct = under && hand.placeFor(this.card, under);
    if (direct || under === pileOf(scene.layout, this.card)) return direct || undefined;
    const { width } = cardElement(this.card).getBoundingClientRect();
    const [left, top] = [point.x - this.#grip.x, point.y - this.#grip.y];
    const overlaps = destinations(this.card).map((name) => {
      const box = pileElement(name).getBoundingClientRect();
      const across = Math.min(left + width, box.right) - Math.max(left, box.left);
      const down = Math.min(top + 1.4 * width, box.bottom) - Math.max(top, box.top);
      return { name, across: down > width / 4 ? across : 0 };
    });
    return overlaps.sort((a, b) => b.across - a.across).find(({ across }) => across > width / 4)
      ?.name;
  }

  /** Put the block back in the flow of its pile. */
  release() {
    for (const element of this.#block) element.style.translate = "";
    mark("lifted", []);
    markBared();
    mark("over", []);
    stage.classList.remove("dragging");
  }
}
