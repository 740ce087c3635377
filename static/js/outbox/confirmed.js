/**
 * The server's last word on a game: each pile's partial, and the status. A kept page is not fetched
 * after each move, and is brought up to date from this.
 */

import { all } from "../site/dom.js";
import { keep, recall, whenKept } from "../site/storage.js";

/**
 * `entries` are those of the history that this browser has had confirmed, and `ids` those of their
 * commands, by their versions.
 * @typedef {Record<number, string>} History
 * @typedef {{parts: Record<string, string>, entries: History, ids?: History, version: number, at: number}} Confirmed
 */

/** @type {Map<string, Confirmed>} What this page stored last, by the game's address. */
const noted = new Map();

/**
 * @param {string} address
 * @returns {Confirmed | null}
 */
export function lastConfirmed(address) {
  const [stored, own] = [recall("localStorage", `board ${address}`), noted.get(address)];
  return stored && own && own.version > stored.version ? own : stored;
}

/** @param {string} address A tab that heard late of this page's board may store an older over it. */
function putBack(address) {
  const own = noted.get(address);
  if (lastConfirmed(address) === own) keep("localStorage", `board ${address}`, own);
}

/**
 * @param {ParentNode} root A packed game's page, or a reply with its whole board. Others tell none.
 * @returns {{entries: History, ids: History}}
 */
export function historyIn(root) {
  return JSON.parse(all("#packed-history", root)[0]?.textContent ?? '{"entries": {}, "ids": {}}');
}

/**
 * @param {string} address
 * @param {ParentNode} root A whole page, to begin with, and then each reply.
 * @param {History} [entries] Any that it confirms.
 * @param {History} [ids]
 */
export function noteConfirmed(address, root, entries = {}, ids = {}) {
  const [[status], piles] = [all("#status", root), all('[id^="pile-"]', root)];
  const known = lastConfirmed(address);
  if (!("caches" in window) || !status || !(known || root.querySelector("#table"))) return;
  const [version, told] = [Number(status.dataset.version), historyIn(root)];
  /** @type {Confirmed} */
  const confirmed = {
    parts: {},
    version,
    at: 0,
    ...known,
    entries: { ...known?.entries, ...entries, ...told.entries },
    ids: { ...known?.ids, ...ids, ...told.ids },
  };
  // A reply with only the piles that changed is no use after a gap.
  const whole = piles.length + 1 >= Object.keys(confirmed.parts).length;
  const step = version - confirmed.version;
  if (step >= 0 && (whole || step <= Object.keys(entries).length)) {
    Object.assign(confirmed, { version, at: Date.now() });
    for (const part of [...piles, status]) {
      const copy = /** @type {HTMLElement} */ (part.cloneNode(true));
      copy.setAttribute("hx-swap-oob", part === status ? "true" : "pile");
      copy.removeAttribute("data-say");
      confirmed.parts[part.id] = copy.outerHTML;
    }
  }
  if (!noted.has(address)) whenKept(`board ${address}`, () => putBack(address));
  noted.set(address, confirmed);
  keep("localStorage", `board ${address}`, confirmed);
}

/**
 * @param {import("./outbox.js").Command} command
 * @param {import("./sending.js").Answer} answer
 */
export function noteAnswer({ id, version, move, expected }, { kind, game, parsed }) {
  const entry = expected ? move : (all("#status", parsed)[0]?.dataset.last ?? "");
  if (kind !== "applied" || !move) return noteConfirmed(game, parsed);
  noteConfirmed(game, parsed, { [version]: entry }, { [version]: id });
}
