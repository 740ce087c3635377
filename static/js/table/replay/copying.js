/** The list of moves leaves out what a reader needs, so it is copied in a record's notation. */

import { all } from "../../site/dom.js";

/**
 * @param {HTMLElement} list
 * @param {(frame: number) => string} entryOf
 */
export function copyAsNotation(list, entryOf) {
  document.addEventListener("copy", (event) => {
    const selection = getSelection();
    if (!selection?.rangeCount || selection.isCollapsed) return;
    if (!list.contains(selection.getRangeAt(0).commonAncestorContainer)) return;
    const links = all("a", list).filter((link) => selection.containsNode(link, true));
    const frames = links.map((link) =>
      new URLSearchParams(link.getAttribute("href") ?? "").get("move"),
    );
    event.clipboardData?.setData("text/plain", frames.map(Number).map(entryOf).join(" "));
    event.preventDefault();
  });
}
