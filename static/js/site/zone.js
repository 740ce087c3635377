/** Tells the server this device's time zone. Its clock is not asked, and decides nothing. */

import { loadAgain } from "./reloading.js";

const A_YEAR = 366 * 24 * 3600;

const named = () => document.cookie.match(/(?:^|; )yukon_zone=([^;]*)/)?.[1];
// Read once, since another tab may name a new zone first.
const before = named();

function nameTheZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store needs HTTPS.
  document.cookie = `yukon_zone=${timeZone}; path=/; max-age=${A_YEAR}; samesite=lax`;
  // A page that goes by the date says which zone it was made for.
  const madeFor = document.querySelector("[data-zone]")?.getAttribute("data-zone");
  if (madeFor && madeFor !== timeZone && named() !== before) loadAgain();
}

nameTheZone();
// A tablet may have travelled with the page open.
document.addEventListener("visibilitychange", () => document.hidden || nameTheZone());
