/** The list of moves leaves out what a reader needs, so it is copied in a record's notation. */

import { all } from "../../site/dom.js";

/**
 * @param {HTMLElement} list
 * @param {(frame: number) => string} entryOf
 */
export function copyAsNotation(list, entryOf) {
  document.addEventListener("copy", (event) => {
    const links = all("a", list).filter((link) => getSelection()?.containsNode(link, true));
    if (!links.length) return;
    const frames = links.map((link) =>
      new URLSearchParams(link.getAttribute("href") ?? "").get("move"),
    );
    const entries = frames.map(Number).map(entryOf);
    event.clipboardData?.setData("text/plain", `moves: ${entries.join(" ")}`);
    event.preventDefault();
  });
}
