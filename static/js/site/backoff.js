/** When a server restarts, all its sockets close at once. They must not all come back at once. */

const SOONEST_MS = 200;
const FIRST_SPREAD_MS = 2000;
const WIDEST_SPREAD_MS = 8000;

/**
 * @param {number} tries How many have failed.
 * @param {number} chance From 0 to 1.
 */
export function reconnectDelay(tries, chance = Math.random()) {
  return SOONEST_MS + chance * Math.min(FIRST_SPREAD_MS * 2 ** tries, WIDEST_SPREAD_MS);
}
