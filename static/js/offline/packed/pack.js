/** The deals that this browser has packed. The first is the one to play. */

import { keep, recall } from "../../site/storage.js";
import { drop, isKept, keepPage, point } from "../pages.js";

/** @typedef {{address: string, deal: string, begun?: boolean}} Packed */

/** @returns {Packed[]} */
export const pack = () => recall("localStorage", "pack") ?? [];

/** @param {Packed[]} deals */
async function set(deals) {
  keep("localStorage", "pack", deals.length ? deals : null);
  await point("/offline", deals[0]?.address);
}

/** @param {Packed} game */
export function putFirst(game) {
  return set([game, ...pack().filter(({ address }) => address !== game.address)]);
}

/** @param {string} game Its moves go on waiting in their queue. */
export async function takeOut(game) {
  await set(pack().filter(({ address }) => address !== game));
  await drop(game);
}

/**
 * Fill the pack with deals of one variant. Rejects if the connection fails.
 * @param {string} source The address of the server's offers.
 * @param {() => void} progress
 */
export async function fill(source, progress) {
  /** @type {{size: number, offers: Packed[]}} */
  const { size, offers } = await (await fetch(source)).json();
  const variantOf = (/** @type {Packed} */ { deal }) => deal.split("/")[1];
  for (const [place, each] of pack().entries()) {
    const unwanted = place >= size || (offers.length && variantOf(each) !== variantOf(offers[0]));
    // A browser that is short of room may have thrown a page away.
    const there = async () => (await isKept(each.address)) || (await keepPage(each.address)).length;
    if ((unwanted && !each.begun) || !(await there())) await takeOut(each.address);
  }
  for (const offer of offers) {
    if (pack().length >= size) break;
    if (pack().some(({ deal }) => deal === offer.deal)) continue;
    if ((await keepPage(offer.address)).length) await set([...pack(), offer]);
    progress();
  }
}
