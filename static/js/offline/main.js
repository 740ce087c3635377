/** Keeping the game in hand for when there is no connection, and forgetting it for the next person. */

import { lastConfirmed } from "../outbox/confirmed.js";
import { outbox } from "../outbox/outbox.js";
import { all } from "../site/dom.js";
import { notify } from "../site/notices.js";
import { stopAwaitingForm } from "../site/reloading.js";
import { keep, keptKeys, recall } from "../site/storage.js";
import { isCopy, isCurrent, someoneLeft } from "../site/visitor.js";
import { gettext } from "../site/words.js";
import { changeHands, pack, restock } from "./pack.js";
import {
  canKeep,
  drop,
  dropAll,
  isKept,
  keepPage,
  keptGames,
  point,
  pointsTo,
  renewIfOutdated,
} from "./pages.js";
import { rejoin } from "./rejoining.js";

/** Apart from the packed ones, and those with waiting moves. */
const MOST_GAMES = 4;
/** Until then the table has the line to itself, unless a move comes first. */
const SETTLING_MS = 2000;

const { lang } = document.documentElement;
const address = document.querySelector('#table[data-mode="play"]')?.getAttribute("data-game");
/** What the server shows on its front page is the game in hand, whatever was before. */
const isFront = location.pathname === "/" && !isCopy;
const status = () => /** @type {HTMLElement} */ (document.querySelector("#status")).dataset;
const withWaitingMoves = () => outbox.everything().map(({ game }) => game);

/**
 * @param {string[]} kept The games whose pages are.
 * @param {number} latest So many others stay too, for a tab that has yet to hear of their end.
 */
function forgetOtherBoards(kept, latest) {
  const others = keptKeys("localStorage", "board ").filter((game) => !kept.includes(game));
  others.sort((a, b) => (lastConfirmed(b)?.at ?? 0) - (lastConfirmed(a)?.at ?? 0));
  for (const game of others.slice(latest)) keep("localStorage", `board ${game}`, null);
}

/** The server has stopped sending, but the push service may still hold some. */
async function endNotifications() {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration?.pushManager) return;
  for (const each of await registration.getNotifications()) each.close();
  await (await registration.pushManager.getSubscription())?.unsubscribe();
}

async function forgetEarlierPlayer() {
  if (isCurrent) changeHands();
  if (!someoneLeft && !recall("localStorage", "forgetting")) return;
  // Only one page sees them leave, and it may itself be left before this is done.
  keep("localStorage", "forgetting", true);
  forgetOtherBoards([], 0);
  keep("localStorage", "kept as", null);
  if (canKeep) await Promise.all([dropAll(), endNotifications()]);
  keep("localStorage", "forgetting", null);
}

/** @param {string} game */
async function keepInHand(game) {
  await keepPage(game);
  await lead(game);
  const spared = [
    ...pack().map((each) => each.address),
    ...withWaitingMoves(),
    await pointsTo("/"),
  ];
  const loose = (await keptGames()).filter((each) => !spared.includes(each));
  await Promise.all(loose.slice(0, -MOST_GAMES).map(drop));
  forgetOtherBoards(await keptGames(), MOST_GAMES);
}

/**
 * The front page leads to this game, as the server's does, once it has a move and until its end.
 * @param {string} game
 */
async function lead(game) {
  const [inHand, { state, version }] = [await pointsTo("/"), status()];
  if (state !== "playing") {
    await drop(game);
    if (inHand === game) await point("/");
  } else if (inHand !== game && !document.querySelector("#pack") && (await isKept(game))) {
    const begun = version !== "0" || withWaitingMoves().includes(game);
    if (begun || isFront || !inHand || !(await isKept(inHand))) await point("/", game);
  }
}

let work = forgetEarlierPlayer().catch(() => {});

/**
 * One after another, so that none fetches pages into a cache that is about to be emptied.
 * @param {() => Promise<unknown>} job It fails with no connection, or no room. A later one makes up.
 */
export function inTurn(job) {
  work = work.then(job).then(
    () => {},
    () => {},
  );
  return work;
}

let upToDate = !isCurrent;

async function tend() {
  if (upToDate) return address && lead(address);
  if (address) await keepInHand(address);
  await renewIfOutdated();
  await restock();
  upToDate = true;
}

if (canKeep) {
  const otherLanguage = recall("localStorage", "kept as")?.includes(`,${lang},`) === false;
  setTimeout(() => inTurn(tend), otherLanguage ? 0 : SETTLING_MS);
  document.querySelector("#stage")?.addEventListener("changed", () => inTurn(tend));
  document.querySelector("#menu [data-settings]")?.addEventListener("saved", () => {
    if (isCurrent) inTurn(renewIfOutdated);
  });
  // Some of those games may have ended.
  document.addEventListener("delivered", (event) => {
    for (const game of /** @type {CustomEvent<string[]>} */ (event).detail) {
      inTurn(async () => (await isKept(game)) && keepPage(game));
    }
    if (isCurrent) inTurn(restock);
  });
  for (const link of all("[data-if-kept]")) {
    isKept(link.getAttribute("href") ?? "").then((found) => link.toggleAttribute("hidden", !found));
  }
  // The worker has left this page as it is, with whatever was typed on it. It tells every tab.
  navigator.serviceWorker.addEventListener("message", () => {
    if (stopAwaitingForm())
      notify(gettext("The server did not answer. Check your connection and try again."));
  });
  if (isCopy) rejoin(address);
}
