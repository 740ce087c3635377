/**
 * A casual game's clock runs while its page is in sight. Only the page knows when that is, so it
 * keeps the time, and each command tells the server what the clock read.
 */

import { whenDelivered } from "../outbox/stranded.js";
import { clockReading, setClock } from "../play/clock.js";
import { csrfToken, request } from "../site/requests.js";
import { keep, recall, whenKept } from "../site/storage.js";
import { readStatus } from "./status.js";

/** The server's IDLE_LIMIT. */
const IDLE_MS = 600_000;
const STOPS_KEPT = 20;
/** Long enough for another tab's pause to arrive first. */
const AFTER_PAUSE_MS = 1000;

/** @typedef {{address: string, version: number, ms: number}} Stop */

/** @returns {Stop[]} Where this browser's clocks stopped, in case the server never heard. */
const stops = () => recall("localStorage", "clocks") ?? [];

/**
 * @param {import("./game.js").Game} game
 * @param {string} address
 */
export function startTimekeeping(game, address) {
  const url = `${address}/clock`;
  const reached = () => game.reached;
  const started = () => reached() > 0 || readStatus().runsFor > 0;
  const running = () => readStatus().state === "playing" && started();
  let active = { version: reached(), at: Date.now() };

  /** @param {Stop} [stop] Without one, this game's is forgotten. */
  function noteStop(stop) {
    const kept = [...(stop ? [stop] : []), ...stops().filter((each) => each.address !== address)];
    keep("localStorage", "clocks", kept.length ? kept.slice(0, STOPS_KEPT) : null);
  }

  function lastStop() {
    const { version } = readStatus();
    return stops().find((each) => each.address === address && each.version >= version)?.ms;
  }

  /** @param {number} [ms] */
  function wind(ms = clockReading()) {
    if (readStatus().state !== "playing") return;
    // A first move that was refused has started nothing.
    if (!started()) return setClock(0, 0);
    if (active.version !== reached()) active = { version: reached(), at: Date.now() };
    const left = document.hidden || game.ended ? 0 : active.at + IDLE_MS - Date.now();
    // Another window may have played on.
    setClock(Math.max(ms, readStatus().counted), left);
  }

  /**
   * @param {number} ms
   * @param {boolean} [evenUntouched] Whether to ask after a game that shows no move.
   */
  async function resume(ms, evenUntouched = false) {
    active.at = Date.now();
    wind(ms);
    noteStop();
    const { version, state } = readStatus();
    if ((version || evenUntouched) && state === "playing" && game.idle) await ask();
  }

  /** The reply also brings whatever another tab has played meanwhile. */
  async function ask() {
    const { version } = readStatus();
    const reply = await request("POST", url, { version, running: 1, ms: clockReading() });
    if (reply.status === 200) game.refresh(reply.html);
  }

  function pause() {
    if (!running()) return;
    wind();
    noteStop({ address, version: reached(), ms: clockReading() });
    if (!game.idle) return;
    const fields = { version: `${reached()}`, running: "0", ms: `${clockReading()}` };
    navigator.sendBeacon(url, new URLSearchParams({ ...fields, csrfmiddlewaretoken: csrfToken() }));
  }

  // On a packed table that has fallen behind, a move would begin a second game.
  document.addEventListener("visibilitychange", () =>
    document.hidden ? pause() : resume(Math.max(clockReading(), lastStop() ?? 0), game.isPacked),
  );
  // A move that arrives after the pause starts the server's clock again.
  game.addEventListener("update", () => (document.hidden ? pause() : wind()));
  whenDelivered(address, () => game.idle && !document.hidden && ask());
  // A second tab on this game has closed, and has stopped the clock that spectators see.
  whenKept("clocks", () => {
    const carryOn = () => document.hidden || resume(clockReading());
    if (lastStop() !== undefined) setTimeout(carryOn, AFTER_PAUSE_MS);
  });
  if (document.hidden) wind(lastStop());
  else resume(lastStop() ?? clockReading());
}
