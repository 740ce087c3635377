/**
 * Cards in motion. A card takes its new place at once and only its face glides there, so a quick
 * player never has to wait for an animation or chase a moving target.
 */

import { all, one } from "../site/dom.js";
import { ghostAt } from "./ghosts.js";
import { sound } from "./sounds.js";
import { cardElement, markBared, pileElement, stage } from "./view.js";

const GLIDE = { duration: 200, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
/** Start one frame in, so that the very next frame shows movement. */
const HEAD_START_MS = 16;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
export const motionAllowed = () => !reduced.matches && !document.hidden;

/** @typedef {Map<HTMLElement, {place: DOMRect, face: DOMRect}>} Places */

/** @param {HTMLElement} card */
const faceOf = (card) => /** @type {HTMLElement} */ (card.firstElementChild);

/** @returns {Places} */
export function measure() {
  return new Map(
    all("[data-card]", stage).map((card) => [
      card,
      { place: card.getBoundingClientRect(), face: faceOf(card).getBoundingClientRect() },
    ]),
  );
}

/**
 * Move each face from where it was to where its card now is.
 * @param {Places} before
 * @param {string[]} except Cards that are already where they should be seen.
 */
export function glide(before, except) {
  // Every read comes before the first write, so that the board is laid out once.
  const moving = [...measure()].flatMap(([card, { place }]) => {
    const was = before.get(card);
    if (!was || card.classList.contains("lifted")) return [];
    const settled = Math.hypot(was.place.left - place.left, was.place.top - place.top) < 1;
    if (settled || except.includes(card.dataset.card ?? "")) return [];
    const [dx, dy] = [was.face.left - place.left, was.face.top - place.top];
    // A card that only shuffles up its own column stays among its neighbours.
    const airborne = Math.abs(dx) > 1 || Math.abs(dy) > place.width;
    return [{ card, dx, dy, airborne, running: faceOf(card).getAnimations() }];
  });
  for (const { card, dx, dy, running } of moving) {
    for (const animation of running) animation.cancel();
    const animation = faceOf(card).animate(
      { transform: [`translate(${dx}px, ${dy}px)`, "none"] },
      GLIDE,
    );
    animation.currentTime = HEAD_START_MS;
    animation.onfinish = () => {
      card.classList.remove("gliding");
      markBared();
    };
  }
  for (const { card, airborne } of moving) card.classList.toggle("gliding", airborne);
  markBared();
}

/** @param {string} card */
export function turnOver(card) {
  flash(cardElement(card), "turning", 260);
}

/** @param {string} card */
export function shake(card) {
  flash(cardElement(card), "refused", 250);
}

/**
 * @param {HTMLElement} element
 * @param {string} className
 * @param {number} ms
 */
function flash(element, className, ms) {
  element.classList.add(className);
  setTimeout(() => element.classList.remove(className), ms);
}

/**
 * Fly cards home one after another. A foundation holds only its top cards, so ghosts stand in.
 * @param {{card: string, from: DOMRect}[]} flights
 * @param {string[]} stayed Each foundation's top card before any of them.
 * @returns {Promise<void>} Settles when the last has landed.
 */
export async function flyHome(flights, stayed) {
  /** @param {string} card */
  const homeOf = (card) => pileElement(`F${card[1]}`).getBoundingClientRect();
  const step = Math.min(110, 1800 / flights.length);
  const ghosts = stayed.map((card) => ghostAt(card, homeOf(card)));
  const waiting = flights.flatMap(({ card }) => all(`.foundation [data-card="${card}"]`, stage));
  const landings = flights.map(({ card, from }, index) => {
    const ghost = ghostAt(card, from);
    const { left, top } = homeOf(card);
    // Waiting, the first to leave is on top; flying, the last to arrive is.
    ghost.style.zIndex = String(60 - index);
    ghosts.push(ghost);
    const end = { translate: `${left}px ${top}px`, zIndex: 101 + index };
    const timing = { ...GLIDE, duration: 240, delay: index * step };
    return ghost.animate([{ zIndex: end.zIndex }, end], { ...timing, fill: "forwards" }).finished;
  });
  for (const element of waiting) element.style.opacity = "0";
  await Promise.allSettled(landings);
  for (const element of waiting) element.style.opacity = "";
  for (const ghost of ghosts) ghost.remove();
}

/** Deal the cards out from the first column's place, row by row, unless they already show. */
export function dealOut() {
  const waiting = one(".tableau", stage).getAnimations().length > 0;
  stage.classList.add("dealt");
  if (!waiting || !motionAllowed()) return;
  sound("deal");
  stage.classList.add("dealing");
  const deck = pileElement("1").getBoundingClientRect();
  const pieces = all(".column", stage).flatMap((column, across) =>
    all(".backs, .card", column).map((piece, row) => {
      const { left, top } = piece.getBoundingClientRect();
      const from = `translate(${deck.left - left}px, ${deck.top - top}px)`;
      return { piece, from, delay: row * 55 + across * 16 };
    }),
  );
  const landings = pieces.map(
    ({ piece, from, delay }) =>
      (piece.matches(".card") ? faceOf(piece) : piece).animate(
        { transform: [from, "none"], opacity: [0, 1, 1, 1] },
        { ...GLIDE, duration: 300, delay, fill: "backwards" },
      ).finished,
  );
  Promise.allSettled(landings).then(() => stage.classList.remove("dealing"));
}
