/**
 * The server's last word on a game: each pile's partial, and the status. A kept page is fetched only
 * once, and is brought up to date from this.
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
 * @param {ParentNode} root The whole page, to begin with, and then each reply.
 * @param {import("./queue.js").Command} [command] The one that the reply has confirmed.
 */
export function noteConfirmed(address, root, command) {
  const [status] = all("#status", root);
  const known =
    root === document
      ? { entries: {}, ...lastConfirmed(address), parts: {}, version: 0 }
      : lastConfirmed(address);
  if (!("caches" in window) || !status || !known) return;
  const version = Number(status.dataset.version);
  if (version < known.version) return;
  /** @type {Confirmed} */
  const confirmed = { ...known, version, at: Date.now() };
  for (const part of [...all('[id^="pile-"]', root), status]) {
    const copy = /** @type {HTMLElement} */ (part.cloneNode(true));
    copy.setAttribute("hx-swap-oob", part === status ? "true" : "pile");
    copy.removeAttribute("data-say");
    confirmed.parts[part.id] = copy.outerHTML;
  }
  if (command) {
    confirmed.entries[command.version] = command.expected
      ? command.move
      : (status.dataset.last ?? "");
  }
  keep("localStorage", `board ${address}`, confirmed);
}
