/** The timeline outlives a reload, so that undo and redo need not wait for the server after one. */

import { collectMarkup, seenCards } from "../play/view.js";
import { keep, recall } from "../site/storage.js";

/** @typedef {import("./timeline.js").Timeline} Timeline */

/** A tab remembers one game. This file's address changes with each release, as markup may. */
const KEY = `timeline ${import.meta.url}`;

/**
 * @param {string} address
 * @param {number} version
 * @param {Timeline} timeline It holds only cards that were on show.
 */
export function remember(address, version, timeline) {
  keep("sessionStorage", KEY, { address, version, timeline, cards: seenCards() });
}

/**
 * @param {string | undefined} address
 * @param {number} version
 * @returns {Timeline | undefined}
 */
export function remembered(address, version) {
  const memory = recall("sessionStorage", KEY);
  // Before a first move there is nothing to undo, and the cards may since have turned up.
  if (!version || memory?.address !== address || memory.version !== version) return undefined;
  collectMarkup(memory.cards);
  return memory.timeline;
}
