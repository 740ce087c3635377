/**
 * Most games have no helper, so this is all that the bundle holds of suggestions. The rest is
 * fetched when it is wanted. It cannot import the bundle's modules, and is handed what it needs.
 */

import { drawArrows } from "../play/arrows.js";
import { closeDialogs } from "../site/dialogs.js";
import { one } from "../site/dom.js";
import { announce, notify } from "../site/notices.js";
import { prefers } from "../site/preferences.js";
import { delivered, request, swap } from "../site/requests.js";
import { gettext } from "../site/words.js";
import { command } from "../table/controls.js";
import { hand, lendHand } from "../table/main.js";
import { readStatus } from "../table/status.js";

const KNOCK = "<!-- suggestion -->";

const page = {
  ...{ announce, closeDialogs, command, delivered, drawArrows, lendHand },
  ...{ notify, prefers, readStatus, request, swap },
  address: one("#table").dataset.game ?? "",
  noAnswer: () => notify(gettext("The server did not answer. Try again in a moment.")),
};
/** @typedef {typeof page} Page */

let tries = 0;
let loading = false;

/** @param {() => void} [failed] */
async function load(failed) {
  if (loading) return;
  loading = true;
  // The same way leads there from the bundle and from this file. A browser remembers a failure.
  const file = `../../js/suggestions/${hand ? "receiving" : "giving"}.js?${tries++}`;
  const side = await import(new URL(file, import.meta.url).href).catch(() => null);
  if (side) return side.start(page, hand);
  loading = false;
  failed?.();
}

/** The site is there, so it has been upgraded, and this page's files are gone. */
const outdated = () => notify(gettext("A friend has a move to suggest. Load the page again."));

if ("wanted" in one("#suggestions").dataset) load();
document.querySelector("#ask")?.addEventListener("opened", () => load(page.noAnswer));
document.addEventListener("htmx:wsAfterMessage", (/** @type {any} */ { detail }) => {
  if (detail.message === KNOCK) load(hand && outdated);
  // A knock can be lost, but a socket that reconnects is told again who is watching.
  else if (detail.message.includes('id="crowd"') && one("#crowd").childElementCount) load();
});
