/** The list of moves leaves out what a reader needs, so it is copied in a record's notation. */

import { all } from "../../site/dom.js";
import { frameOf } from "./frames.js";

/**
 * @param {HTMLElement} list
 * @param {(frame: number) => string} entryOf
 */
export function copyAsNotation(list, entryOf) {
  document.addEventListener("copy", (event) => {
    const links = all("a", list).filter((link) => getSelection()?.containsNode(link, true));
    if (!links.length) return;
    const entries = links.map(frameOf).map(entryOf);
    event.clipboardData?.setData("text/plain", `moves: ${entries.join(" ")}`);
    event.preventDefault();
  });
}
