/** Following someone else's game. htmx swaps each frame in, and the cards glide after it. */

import { beginChange } from "../play/scene.js";
import "../play/swapping.js";
import { readStatus, statusArrived } from "./status.js";

export function startWatching() {
  document.addEventListener("htmx:wsBeforeMessage", (/** @type {any} */ { detail }) => {
    // A heartbeat is only a comment.
    if (detail.message.startsWith("<!--")) return;
    const was = readStatus().version;
    const endChange = beginChange();
    const swapped = () => {
      const { version, last } = readStatus();
      endChange(version === was ? undefined : last);
      statusArrived();
    };
    document.addEventListener("htmx:wsAfterMessage", swapped, { once: true });
  });
}
