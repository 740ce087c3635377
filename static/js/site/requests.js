/** Requests whose replies a script wants to look at before they are swapped in. */

import { language } from "./words.js";

/** @typedef {{status: number, html: string}} Reply Status 0 means that no reply came. */

const LONGEST_RETRY_MS = 3000;

// A reply is for this page, whatever language the browser or another tab has come to prefer.
document.addEventListener("htmx:configRequest", (/** @type {any} */ { detail }) => {
  detail.headers["Accept-Language"] = language;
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
  const reply = { status: 0, html: "" };
  try {
    await htmx.ajax(method, url, {
      source,
      values,
      headers: { "X-CSRFToken": csrfToken() },
      /** @type {(element: Element, info: {xhr: XMLHttpRequest}) => unknown} */
      handler: (_, { xhr }) => Object.assign(reply, { status: xhr.status, html: xhr.response }),
    });
  } catch {
    // The status stays 0.
  }
  source.remove();
  return reply;
}

/**
 * Whether a request has to be sent again. A hotel's sign-in page answers 200 too.
 * @param {Reply} reply
 * @param {string} mark Text that our own 200 has.
 */
export function undelivered({ status, html }, mark) {
  return status === 200 ? !html.includes(mark) : !status || status === 429 || status >= 500;
}

/**
 * Wait before another try: longer after more failures, and no longer once the network is back.
 * @param {number} failures
 */
export function backOff(failures) {
  const over = new AbortController();
  return new Promise((resolve) => {
    addEventListener("online", resolve, { signal: over.signal });
    setTimeout(resolve, Math.min(100 * 2 ** failures, LONGEST_RETRY_MS));
  }).then(() => over.abort());
}

/**
 * Post until the server itself answers.
 * @param {string} url
 * @param {{values: () => Record<string, string | number>, mark: string, failed?: () => void}} how
 */
export async function delivered(url, { values, mark, failed }) {
  for (let failures = 1; ; failures++) {
    const reply = await request("POST", url, values());
    if (!undelivered(reply, mark)) return reply;
    failed?.();
    await backOff(failures);
  }
}

/** @param {string} html Out-of-band partials. */
export function swap(html) {
  htmx.swap(document.body, html, { swapStyle: "none", settleDelay: 0 });
}
