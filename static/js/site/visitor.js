/**
 * Who plays in this browser. Each page that comes from the server says so, and the other tabs hear
 * of it. One that was made for someone who has since left loads again, and so shows them no more.
 */

import { loadAgain } from "./reloading.js";
import { keep, recall, whenKept } from "./storage.js";

const { visitor, formerIds = "", keptCopy } = document.documentElement.dataset;
/** @type {(text: unknown) => string[]} */
const idsIn = (text) => (typeof text === "string" && text.match(/\S+/g)) || [];

/** Whether this page is a copy that was kept for use offline, and so may be out of date. */
export const isCopy = keptCopy !== undefined;
/** Whether the server has just said who is here. */
export const isCurrent = !isCopy && visitor !== undefined;

/** Who was here before this page came. Each list is a player's id and then their former ones. */
export const earlier = idsIn(recall("localStorage", "visitor"));
let ids = isCurrent ? idsIn(`${visitor} ${formerIds}`) : earlier;

/** Empty for someone who has stored nothing. */
export const playerId = () => ids[0] ?? "";

/** @param {string} id The guest whom a first move has made of this browser. */
export function become(id) {
  ids = [id];
  keep("localStorage", "visitor", id);
}

/** @param {string} id What has no player is the first one's whom this browser becomes. */
export const isHere = (id) => !id || ids.includes(id);

/** Who plays on this page. A kept copy can outlast a sign-out, and its game is not the next one's. */
export const pagePlayerId = () => (visitor && !isHere(visitor) ? visitor : playerId());

/** Whether they signed out, here or from another device, or were deleted. */
export const someoneLeft = !isHere(earlier[0]);

if (isCurrent) keep("localStorage", "visitor", ids.join(" ") || null);
if (someoneLeft)
  for (const key of ["settings", "clocks", "notifications"]) keep("localStorage", key, null);

whenKept("visitor", (stored) => {
  const now = idsIn(stored);
  if (ids.length && !now.includes(playerId())) loadAgain();
  else ids = now;
});
