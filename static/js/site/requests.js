/** Requests whose replies a script wants to look at before they are swapped in. */

import { language } from "./words.js";

/**
 * Status 0 means that the site did not reply, though a tunnel or a hotel's sign-in page may have.
 * @typedef {{status: number, html: string, header: (name: string) => string | null}} Reply
 */

const LONGEST_RETRY_MS = 3000;

/**
 * A reply is for this page, whatever language the browser or another tab has come to prefer. None
 * comes from the browser's cache, which would keep a tunnel's 410 for good.
 */
export const HEADERS = { "Accept-Language": language, "Cache-Control": "no-cache" };

document.addEventListener("htmx:configRequest", (/** @type {any} */ { detail }) => {
  Object.assign(detail.headers, HEADERS);
});

// What anything else answers in the site's place is not for the page.
document.addEventListener("htmx:beforeSwap", (/** @type {any} */ { detail }) => {
  if (detail.xhr.getResponseHeader("Yukon")) return;
  Object.assign(detail, { shouldSwap: false, isError: true });
});

export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
}

/**
 * @param {"GET" | "POST"} method
 * @param {string} url
 * @param {Record<string, string | number>} [values]
 * @param {number} [timeout]
 * @returns {Promise<Reply>}
 */
export async function request(method, url, values = {}, timeout = 20_000) {
  // htmx lets an element have one request at a time, and loses it if a swap removes the element.
  const source = Object.assign(document.createElement("div"), { hidden: true });
  source.setAttribute("hx-request", JSON.stringify({ timeout }));
  document.body.append(source);
  /** @type {Reply} */
  let reply = { status: 0, html: "", header: () => null };
  try {
    await htmx.ajax(method, url, {
      source,
      values,
      headers: { "X-CSRFToken": csrfToken() },
      /** @type {(element: Element, info: {xhr: XMLHttpRequest}) => void} */
      handler(_, { xhr }) {
        const header = xhr.getResponseHeader.bind(xhr);
        if (header("Yukon")) reply = { status: xhr.status, html: xhr.response, header };
      },
    });
  } catch {
    // The status stays 0.
  }
  source.remove();
  return reply;
}

/** @param {Reply} reply Whether the request has to be sent again. */
export const undelivered = ({ status }) => !status || status === 429 || status >= 500;

/**
 * Wait before another try: longer after more failures, and no longer once the network is back or
 * another tab has signed in.
 * @param {number} failures
 * @param {number} [atLeast]
 */
export function backOff(failures, atLeast = 0) {
  const over = new AbortController();
  const { signal } = over;
  return new Promise((resolve) => {
    addEventListener("online", resolve, { signal });
    addEventListener("storage", ({ key }) => key === "yukon visitor" && resolve(key), { signal });
    setTimeout(resolve, Math.max(atLeast, Math.min(100 * 2 ** failures, LONGEST_RETRY_MS)));
  }).then(() => over.abort());
}

/**
 * Post until the server itself answers.
 * @param {string} url
 * @param {{values: () => Record<string, string | number>, failed?: () => void}} how
 */
export async function delivered(url, { values, failed }) {
  for (let failures = 1; ; failures++) {
    const reply = await request("POST", url, values());
    if (!undelivered(reply)) return reply;
    failed?.();
    await backOff(failures);
  }
}

/** @param {string} html Out-of-band partials. */
export function swap(html) {
  htmx.swap(document.body, html, { swapStyle: "none", settleDelay: 0 });
}
