/** Following someone else's game. htmx swaps each frame in, and the cards glide after it. */

import { beginChange } from "../play/scene.js";
import "../play/swapping.js";
import { readStatus, statusArrived } from "./status.js";

export function startWatching() {
  document.addEventListener("htmx:wsBeforeMessage", (/** @type {any} */ { detail }) => {
    // Heartbeats, cheers and the crowd leave the board alone.
    if (!detail.message.includes('id="status"')) return;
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
