/** The pages that are kept for the service worker to hand out, each with all its files. */

import { noteConfirmed } from "../outbox/confirmed.js";
import { LOOKS } from "../site/looks.js";
import { isMadeFor } from "../site/made-for.js";
import { HEADERS } from "../site/requests.js";
import { keep, recall } from "../site/storage.js";
import { playerId } from "../site/visitor.js";

const CACHE = "yukon";
const NO_CONNECTION = "/offline/no-connection";
const PATIENCE_MS = 20_000;
const FILE = /"(\/(?:static|words)\/[^"]+)"/g;

/** Browsers allow it only over HTTPS, and on this computer. */
export const canKeep = "serviceWorker" in navigator && "caches" in window;

const { dataset, lang } = document.documentElement;
const shelf = () => caches.open(CACHE);

/** What a page shows beside its game. The date stands for whatever other devices have changed. */
const looks = () =>
  [
    import.meta.url,
    lang,
    playerId(),
    ...LOOKS.map((look) => dataset[look]),
    dataset.prefers,
    new Date().toDateString(),
  ].join();

/** @param {string} address */
export const isKept = async (address) => Boolean(await (await shelf()).match(address));

/** @param {string} address */
export const drop = async (address) => (await shelf()).delete(address);

/** @returns {Promise<string[]>} The oldest first. */
const keptAddresses = async () =>
  (await (await shelf()).keys()).map(({ url }) => new URL(url).pathname);

export const keptGames = async () =>
  (await keptAddresses()).filter((each) => each.startsWith("/game/"));

export const dropAll = () => caches.delete(CACHE);

/**
 * Rejects unless the site itself gives one of its pages, if only a refusal.
 * @param {string} address
 */
export async function fetchPage(address) {
  const headers = { ...HEADERS, Accept: "text/html" };
  const response = await fetch(address, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.headers.has("Yukon") || response.status >= 429) throw new Error("No page came");
  const html = await response.text();
  return { response, html, page: new DOMParser().parseFromString(html, "text/html") };
}

/** @param {Document} page Whether it was made for this page's player. */
export const isMine = (page) => isMadeFor(page, playerId());

/**
 * Rejects if there is no connection, or no room.
 * @param {string} address
 * @returns {Promise<boolean>} False if there is no such game to play any more.
 */
export async function keepPage(address) {
  await navigator.serviceWorker.register("/worker.js");
  if (!(await isKept(NO_CONNECTION))) {
    // At once, since this page may be left at any moment.
    if (!recall("localStorage", "kept as")) keep("localStorage", "kept as", looks());
    await copy(NO_CONNECTION);
  }
  return (await copy(address)).length > 0;
}

/**
 * @param {string} address
 * @returns {Promise<string[]>} Its files. None if there is no such page any more.
 */
async function copy(address) {
  const cache = await shelf();
  const { response, html, page } = await fetchPage(address);
  if (!isMine(page)) throw new Error("Its player has been signed out");
  if (!response.ok || (address !== NO_CONNECTION && !page.querySelector('[data-mode="play"]'))) {
    await cache.delete(address);
    if ((await pointsTo("/")) === address) await point("/");
    return [];
  }
  const files = [...new Set([...html.matchAll(FILE)].map(([, file]) => file))];
  const had = await keptAddresses();
  await cache.addAll(files.filter((file) => !had.includes(file)));
  const policy = response.headers.get("Content-Security-Policy") ?? "";
  const kept = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy };
  await cache.put(
    address,
    new Response(html.replace("<html", "<html data-kept-copy"), { headers: kept }),
  );
  noteConfirmed(address, page);
  return files;
}

/**
 * @param {string} address With no connection, it is to lead to the `game`.
 * @param {string} [game]
 */
export async function point(address, game) {
  if (!game) await drop(address);
  else await (await shelf()).put(address, new Response("", { headers: { Location: game } }));
}

/** @param {string} address */
export async function pointsTo(address) {
  return (await (await shelf()).match(address))?.headers.get("Location");
}

/** Fetch every page again, and only then let go of the files that none of them names. */
export async function renewIfOutdated() {
  const [then, now] = [recall("localStorage", "kept as"), looks()];
  if (then === now || !(await isKept(NO_CONNECTION))) return;
  const before = await keptAddresses();
  const needed = new Set();
  for (const address of before.filter(
    (each) => each.startsWith("/game/") || each === NO_CONNECTION,
  )) {
    for (const file of await copy(address)) needed.add(file);
  }
  const unneeded = before.filter((each) => /^\/(static|words)\//.test(each) && !needed.has(each));
  await Promise.all(unneeded.map(drop));
  keep("localStorage", "kept as", now);
}
