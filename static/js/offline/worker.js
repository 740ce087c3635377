/**
 * The service worker. Pages decide what is kept (`pages.js`); this only hands it out. A file's
 * address holds its release, so a kept page gets its own scripts, and a new page never gets those.
 */

const worker = /** @type {any} */ (self);
const NO_CONNECTION = "/offline/no-connection";
/** On a train a request may hang and never fail. */
const PATIENCE_MS = 4000;
const FORM = "application/x-www-form-urlencoded";

/** @param {number} ms */
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(
    Promise.all([worker.registration.navigationPreload?.enable(), worker.clients.claim()]),
  );
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, mode, url, headers, referrer } = event.request;
  const { pathname } = new URL(url);
  if (method !== "GET") {
    const ownForm = headers.get("Content-Type") === FORM && referrer.startsWith(`${origin}/`);
    if (mode === "navigate" && ownForm) event.respondWith(form(event.request));
  } else if (/^\/(static|words)\//.test(pathname)) event.respondWith(file(event.request));
  else if (mode === "navigate") event.respondWith(page(event, pathname));
});

/**
 * Whether the site itself replied, and not a tunnel or a proxy for a server that is away. One that
 * redirects, or asks for a password, is let through too.
 * @param {Response | undefined} response
 * @returns {response is Response}
 */
function reached(response) {
  if (!response) return false;
  const { type, status, headers } = response;
  return headers.has("Yukon") || type === "opaqueredirect" || status === 401 || status === 407;
}

/** @param {Request} request A browser's cache keeps a tunnel's 410 for good, so this goes past it. */
const afresh = (request) => fetch(request, { cache: "reload" });

/** @param {Request} request */
async function file(request) {
  const response = (await kept(request.url)) ?? (await fetch(request));
  return response.ok ? response : afresh(request);
}

/** @param {Request} request If it fails, its page stays as it is, and is told. */
async function form(request) {
  const response = await unlessSilent(fetch(request).catch(() => undefined));
  if (reached(response)) return response;
  for (const client of await worker.clients.matchAll()) client.postMessage("unsent");
  return new Response(null, { status: 204 });
}

/**
 * @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event
 * @param {string} path
 */
async function page({ request, preloadResponse }, path) {
  const asked = Promise.resolve(preloadResponse)
    .then((response) => response ?? fetch(request))
    .then((response) => (reached(response) ? response : afresh(request)))
    .catch(() => undefined);
  const copy = (await kept(path)) ?? (path === "/" ? await kept("/offline") : undefined);
  if (!copy) return unkeptPage(request, asked);
  const response = await Promise.race([asked, after(PATIENCE_MS)]);
  if (reached(response) && response.status < 500) return response;
  const leadsTo = copy.headers.get("Location");
  return leadsTo ? Response.redirect(new URL(leadsTo, request.url)) : copy;
}

/**
 * @param {Request} request
 * @param {Promise<Response | undefined>} asked
 */
async function unkeptPage({ url, referrer }, asked) {
  const response = await unlessSilent(asked);
  // "Try again" shows whatever stands in the way, if a person could get past it.
  const insists = referrer === url && (response?.status ?? 404) < 404;
  if (insists || reached(response)) return response;
  return (await kept(NO_CONNECTION)) ?? (await asked) ?? Response.error();
}

/**
 * A reply that is merely slow to make, such as the solver's, is waited for while the
 * server gives other signs of life.
 * @param {Promise<Response | undefined>} asked
 */
async function unlessSilent(asked) {
  let came = false;
  async function fallsSilent() {
    await after(PATIENCE_MS / 2);
    const sign = !came && fetch("/robots.txt", { cache: "no-store" }).catch(() => undefined);
    if (sign && reached(await Promise.race([sign, after(PATIENCE_MS / 2)]))) await fallsSilent();
    return undefined;
  }
  const response = await Promise.race([asked, fallsSilent()]);
  came = true;
  return response;
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { ignoreVary: true }).catch(() => undefined);
}
