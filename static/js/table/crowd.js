/** Cheers as they arrive. */

import { closeDialogs } from "../site/dialogs.js";
import { all, one } from "../site/dom.js";
import { announce } from "../site/notices.js";
import { prefers } from "../site/preferences.js";

const CHEER_MS = 5000;
const MOST_CHEERS = 3;

export function startCheers() {
  const cheers = one("#cheers");
  new MutationObserver((changes) => {
    for (const cheer of changes.flatMap((change) => [...change.addedNodes])) {
      if (!prefers("mute_cheers")) announce(cheer.textContent ?? "");
      setTimeout(() => cheer.parentNode?.removeChild(cheer), CHEER_MS);
    }
    for (const old of all(".cheer", cheers).slice(0, -MOST_CHEERS)) old.remove();
  }).observe(cheers, { childList: true });
  document.querySelector("#cheer")?.addEventListener("htmx:beforeRequest", closeDialogs);
}
