/**
 * The service worker. Pages decide what is kept (`../pages.js`); this only hands it out. A file's
 * address holds its release, so a kept page gets its own scripts, and a new page never gets those.
 */

const worker = /** @type {any} */ (self);
const NO_CONNECTION = "/offline/no-connection";
/** On a train a request may hang and never fail. */
const PATIENCE_MS = 4000;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(
    Promise.all([worker.registration.navigationPreload?.enable(), worker.clients.claim()]),
  );
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, mode, url } = event.request;
  const { pathname } = new URL(url);
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(page(event, pathname));
  else if (/^\/(static|words)\//.test(pathname)) event.respondWith(file(event.request));
});

/** @param {Request} request */
async function file(request) {
  return (await kept(request.url)) ?? fetch(request);
}

/**
 * @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event
 * @param {string} path
 */
async function page({ request, preloadResponse }, path) {
  const asked = Promise.resolve(preloadResponse)
    .then((response) => response ?? fetch(request))
    .catch(() => undefined);
  const copy = (await kept(path)) ?? (path === "/" ? await kept("/offline") : undefined);
  if (!copy) return (await asked) ?? (await kept(NO_CONNECTION)) ?? Response.error();
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([asked, late]);
  // A proxy or a tunnel answers for a server that is away.
  if (response && response.status < 502) return response;
  const leadsTo = copy.headers.get("Location");
  return leadsTo ? Response.redirect(new URL(leadsTo, request.url)) : copy;
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { ignoreVary: true }).catch(() => undefined);
}
