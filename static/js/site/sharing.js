/** Copying and sending links. Both APIs are missing on plain HTTP, as on a home network. */

import { all, one, within } from "./dom.js";
import { notify } from "./notices.js";
import { gettext } from "./words.js";

/** @param {HTMLElement} source A field, or a paragraph. */
const textOf = (source) => (source instanceof HTMLInputElement ? source.value : source.textContent);

/** @param {HTMLElement} source */
async function copy(source) {
  try {
    await navigator.clipboard.writeText(textOf(source));
    return true;
  } catch {
    if (source instanceof HTMLInputElement) source.select();
    else getSelection()?.selectAllChildren(source);
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async (event) => {
  const { copy: copyId, share: shareId } =
    within(event, "[data-copy], [data-share]")?.dataset ?? {};
  if (copyId) {
    const copied = await copy(one(`#${copyId}`));
    notify(copied ? gettext("Copied.") : gettext("It is selected: copy it from there."));
  } else if (shareId) {
    const value = textOf(one(`#${shareId}`));
    const message = value.startsWith("http") ? { url: value } : { text: value };
    // Closing the share sheet rejects, and is no fault.
    navigator.share({ title: document.title, ...message }).catch(() => {});
  }
});

document.addEventListener("click", (event) => {
  const opens = within(event, "[commandfor]")?.getAttribute("commandfor");
  const way = "share" in navigator ? "[data-share]" : "[data-copy]";
  if (opens) all(`#${opens}[data-shares-at-once] ${way}`)[0]?.click();
});

function offerToSend() {
  if ("share" in navigator) for (const button of all("[data-share]")) button.hidden = false;
}

// A dialog or a live section may have been swapped in since the page was loaded.
for (const change of ["opened", "htmx:wsAfterMessage"]) {
  document.addEventListener(change, offerToSend);
}
offerToSend();
