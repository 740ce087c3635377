/**
 * The server's last word on a game: each pile's partial, and the status. A kept page is not fetched
 * after each move, and is brought up to date from this.
 */

import { all } from "../site/dom.js";
import { keep, recall } from "../site/storage.js";

/**
 * `entries` are those of the history that this browser has had confirmed, by their versions.
 * @typedef {{parts: Record<string, string>, entries: Record<number, string>, version: number, at: number}} Confirmed
 */

/**
 * @param {string} address
 * @returns {Confirmed | null}
 */
export const lastConfirmed = (address) => recall("localStorage", `board ${address}`);

/**
 * @param {string} address
 * @param {ParentNode} root A whole page, to begin with, and then each reply.
 * @param {Confirmed["entries"]} [entries] Any that it confirms.
 */
export function noteConfirmed(address, root, entries = {}) {
  const [[status], piles] = [all("#status", root), all('[id^="pile-"]', root)];
  const known = lastConfirmed(address);
  if (!("caches" in window) || !status || !(known || root.querySelector("#table"))) return;
  const version = Number(status.dataset.version);
  /** @type {Confirmed} */
  const confirmed = {
    parts: {},
    version,
    at: 0,
    ...known,
    entries: { ...known?.entries, ...entries },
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
  keep("localStorage", `board ${address}`, confirmed);
}

/**
 * @param {import("./outbox.js").Command} command
 * @param {import("./sending.js").Answer} answer
 */
export function noteAnswer({ version, move, expected }, { kind, game, parsed }) {
  const entry = expected ? move : (all("#status", parsed)[0]?.dataset.last ?? "");
  noteConfirmed(game, parsed, kind === "applied" && move ? { [version]: entry } : {});
}
