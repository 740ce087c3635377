/** A kept copy gives way to the true page once the server is back, if that has anything to add. */

import { outbox } from "../outbox/outbox.js";
import { currentAddress } from "../site/address.js";
import { loadAgain } from "../site/reloading.js";
import { backOff } from "../site/requests.js";
import { fetchPage, isMine } from "./pages.js";

/** So many failures give the longest wait between tries. */
const FAILURES = 5;

/** @param {Document} page */
const versionOf = (page) => Number(page.querySelector("#status")?.getAttribute("data-version"));

/** @param {string | null} [game] The one on the table. Its player is disturbed only with reason. */
export async function rejoin(game) {
  let page;
  while (!page) {
    await backOff(FAILURES);
    ({ page } = await fetchPage(game ?? currentAddress()).catch(() => ({ page: undefined })));
  }
  const waiting = outbox.everything().some((command) => command.game === game);
  const overtaken = !waiting && versionOf(page) > versionOf(document);
  const otherLanguage = page.documentElement.lang !== document.documentElement.lang;
  if (!game || overtaken || otherLanguage || !isMine(page)) loadAgain();
}
