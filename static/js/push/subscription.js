/**
 * This browser's subscription. It keeps the player's choices, and tells the server again whenever
 * the server's copy may have ended: with a new password, a merge, a restore, or a new endpoint.
 */

import { keep, recall } from "../site/storage.js";

/** @typedef {import("./main.js").Page} Page */
/** @typedef {"saved" | "refused" | "unable" | "away"} Outcome */

const KEY = "notifications";
const ADDRESS = "/notifications";

/** @returns {string | undefined} With spaces between. Empty after a no. */
export const chosen = () => recall("localStorage", KEY)?.choices;

/** Why this browser cannot have notifications, if it cannot. */
export function hindrance() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    const { standalone, maxTouchPoints } = /** @type {any} */ (navigator);
    return standalone === false && maxTouchPoints ? "uninstalled" : "unable";
  }
  return Notification.permission === "denied" ? "blocked" : "";
}

/** @type {Promise<unknown>} */
let work = Promise.resolve();

/**
 * One change after another, so that the last one stands.
 * @param {() => Promise<Outcome>} job
 */
function inTurn(job) {
  const done = work.then(job).catch(() => /** @type {Outcome} */ ("unable"));
  work = done;
  return done;
}

/**
 * Call it straight from a tap, or Safari will not ask for permission.
 * @param {Page} page
 * @param {string} choices
 */
export function choose(page, choices) {
  const permission = choices ? Notification.requestPermission() : null;
  return inTurn(async () => {
    if (!permission) return turnOff(page);
    if ((await permission) === "granted") return subscribe(page, choices);
    await turnOff(page);
    return "refused";
  });
}

/** @param {Page} page */
export function renew(page) {
  return inTurn(async () => {
    const { choices, told } = recall("localStorage", KEY) ?? {};
    if (!choices) return "saved";
    if (hindrance() || Notification.permission !== "granted") return turnOff(page);
    return told === facts(await held()) ? "saved" : subscribe(page, choices);
  });
}

/** On a page, the notices themselves are there, and are kept true. */
export async function closeShown() {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const each of (await registration?.getNotifications()) ?? []) each.close();
}

async function held() {
  const registration = await navigator.serviceWorker?.getRegistration();
  return registration?.pushManager?.getSubscription();
}

/** @param {PushSubscription | null | undefined} subscription The date stands for all else. */
function facts(subscription) {
  const device = document.querySelector('meta[name="device"]')?.getAttribute("content");
  const { lang } = document.documentElement;
  return [subscription?.endpoint, device, lang, new Date().toDateString()].join();
}

/**
 * @param {Page} page
 * @returns {Promise<Outcome>} It holds with no connection too, as the push service then refuses.
 */
async function turnOff(page) {
  keep("localStorage", KEY, { choices: "" });
  const ended = held().then((subscription) => subscription?.unsubscribe());
  await Promise.allSettled([ended, page.request("POST", ADDRESS, { choices: "" })]);
  return "saved";
}

/**
 * @param {Page} page
 * @param {string} choices
 * @returns {Promise<Outcome>}
 */
async function subscribe(page, choices) {
  const site = await page.request("GET", `${ADDRESS}/key`);
  if (site.status !== 200) return "away";
  await navigator.serviceWorker.register("/worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: JSON.parse(site.html).key };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    // The one that it has was made with another key.
    if (error.name !== "InvalidStateError") throw error;
    await (await held())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  const { endpoint = "", keys } = subscription.toJSON();
  const { status } = await page.request("POST", ADDRESS, { choices, endpoint, ...keys });
  if (status !== 200) return status === 400 ? "unable" : "away";
  keep("localStorage", KEY, { choices, told: facts(subscription) });
  return "saved";
}
