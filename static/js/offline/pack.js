/** The deals that this browser has packed. The first is the one to play. */

import { wasDeleted } from "../outbox/leaving.js";
import { outbox } from "../outbox/outbox.js";
import { HEADERS } from "../site/requests.js";
import { keep, keptKeys, recall } from "../site/storage.js";
import { earlier, isHere, someoneLeft } from "../site/visitor.js";
import { drop, isKept, keepPage, point } from "./pages.js";

/**
 * One that was put `aside` comes round again after the others.
 * @typedef {{address: string, deal: string, begun?: boolean, aside?: boolean}} Packed
 */

/** Of those that were begun and put aside. The others wait among the player's games. */
const MOST_ASIDE = 4;

/** @returns {Packed[]} */
export const pack = () => recall("localStorage", "pack") ?? [];

/** @param {string} game */
const without = (game) => pack().filter(({ address }) => address !== game);

/** @param {Packed[]} deals */
async function set(deals) {
  keep("localStorage", "pack", deals.length ? deals : null);
  await point("/offline", deals[0]?.address);
}

/** @param {Packed} game */
export const putFirst = (game) => set([game, ...without(game.address)]);

/** @param {Packed} game */
export const putAside = (game) => set([...without(game.address), { ...game, aside: true }]);

/** @param {string} game Its page stays, for a reload or Back, and its moves go on waiting. */
export const takeOut = (game) => set(without(game));

/** A pack is put by when its player leaves, and is theirs again when they are back. */
export function changeHands() {
  if (someoneLeft) {
    if (pack().length && !wasDeleted) keep("localStorage", `pack ${earlier[0]}`, pack());
    keep("localStorage", "pack", null);
  }
  for (const player of keptKeys("localStorage", "pack ").filter(isHere)) {
    keep("localStorage", "pack", [...recall("localStorage", `pack ${player}`), ...pack()]);
    keep("localStorage", `pack ${player}`, null);
  }
}

/**
 * Fetch the pages that are missing: after a sign-out, or if the browser was short of room. Games
 * that have ended leave the pack. Rejects if the connection fails.
 */
export async function restock() {
  if (!pack().length) return;
  for (const { address } of pack()) {
    if (!(await isKept(address)) && !(await keepPage(address))) await takeOut(address);
  }
  await point("/offline", pack()[0]?.address);
}

/**
 * Fill the pack with deals of one variant. Rejects if the connection fails.
 * @param {string} source The address of the server's offers.
 * @param {() => void} progress
 */
export async function fill(source, progress) {
  /** @type {{size: number, offers: Packed[]}} */
  const { size, offers } = await (await fetch(source, { headers: HEADERS })).json();
  await restock();
  const variantOf = (/** @type {Packed} */ { deal }) => deal.split("/")[1];
  const waiting = outbox.everything().map(({ game }) => game);
  const begunAside = pack().filter(({ aside, begun }) => aside && begun);
  const surplus = begunAside.slice(0, -MOST_ASIDE).map(({ address }) => address);
  const passedOver = pack().map(({ aside, deal }) => aside && deal);
  for (const [place, each] of pack().entries()) {
    const otherVariant = offers.length && variantOf(each) !== variantOf(offers[0]);
    const unwanted = each.begun
      ? surplus.includes(each.address)
      : each.aside || otherVariant || place >= size;
    if (!unwanted || waiting.includes(each.address)) continue;
    await takeOut(each.address);
    await drop(each.address);
  }
  // A deal that was just passed over comes back only for want of others.
  offers.sort((a, b) => Number(passedOver.includes(a.deal)) - Number(passedOver.includes(b.deal)));
  const fresh = () => pack().filter(({ aside }) => !aside);
  for (const offer of offers) {
    if (fresh().length >= size) break;
    if (pack().some(({ deal }) => deal === offer.deal) || !(await keepPage(offer.address)))
      continue;
    await set([...fresh(), offer, ...pack().filter(({ aside }) => aside)]);
    progress();
  }
}
