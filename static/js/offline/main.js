/** Keeping the game in hand for when there is no connection, and forgetting it for the next person. */

import { deliverStranded } from "../play/stranded.js";
import { all } from "../site/dom.js";
import { keep, keptKeys, recall } from "../site/storage.js";
import {
  canKeep,
  drop,
  dropAll,
  isCopy,
  isKept,
  keepPage,
  keptGames,
  point,
  pointsTo,
  renewPages,
} from "./pages.js";

/** Apart from the packed ones. */
const MOST_GAMES = 4;
/** Until then the table has the line to itself, unless a move comes first. */
const SETTLING_MS = 2000;

const { dataset, lang } = document.documentElement;
const address = document.querySelector('#table[data-mode="play"]')?.getAttribute("data-game");
/** What the server shows on its front page is the game in hand, whatever was before. */
const isFront = location.pathname === "/" && !isCopy;
const status = () => /** @type {HTMLElement} */ (document.querySelector("#status")).dataset;

/** @param {string[]} prefixes */
function forget(...prefixes) {
  for (const prefix of prefixes) {
    for (const rest of keptKeys("localStorage", prefix)) keep("localStorage", prefix + rest, null);
  }
}

/** Whether they signed out here or from another device, or were deleted. */
async function forgetEarlierPlayer() {
  const earlier = recall("localStorage", "visitor");
  keep("localStorage", "visitor", dataset.visitor || null);
  if (!earlier || earlier === dataset.visitor) return;
  // A guest who has signed in has brought their games along, and the moves that wait for those.
  if (!dataset.visitor) forget("queue ", "clocks");
  forget("board ", "pack", "kept as");
  if (canKeep) await dropAll();
}

/** After an upgrade, or a change of language or settings. */
async function renewIfOutdated() {
  const now = [import.meta.url, lang, dataset.theme, dataset.prefers].join(" ");
  if (recall("localStorage", "kept as") === now || !(await keptGames()).length) return;
  if (recall("localStorage", "kept as")) await renewPages();
  keep("localStorage", "kept as", now);
}

/** @param {string} game */
async function keepInHand(game) {
  if (!(await isKept(game))) await keepPage(game);
  await lead(game);
  /** @type {string[]} */
  const packed = (recall("localStorage", "pack") ?? []).map(
    (/** @type {any} */ each) => each.address,
  );
  const spared = [...packed, await pointsTo("/")];
  const loose = (await keptGames()).filter((each) => !spared.includes(each));
  await Promise.all(loose.slice(0, -MOST_GAMES).map(drop));
  const left = await keptGames();
  for (const each of keptKeys("localStorage", "board "))
    if (!left.includes(each)) forget(`board ${each}`);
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
    const begun = version !== "0" || recall("localStorage", `queue ${game}`);
    if (begun || isFront || !inHand || !(await isKept(inHand))) await point("/", game);
  }
}

async function bringUpToDate() {
  try {
    if (address) await keepInHand(address);
    await renewIfOutdated();
  } catch {
    // No connection, or no room. The next move or page tries again.
    return false;
  }
  return true;
}

/** For the packed deals, which must not be fetched into a cache that is about to be emptied. */
export const ready =
  isCopy || dataset.visitor === undefined
    ? Promise.resolve()
    : forgetEarlierPlayer().catch(() => {});

// Only now, so that an earlier player's moves are not sent as this one's.
deliverStranded();

if (canKeep) {
  let done = isCopy;
  let work = ready;
  const tend = () => {
    work = work.then(async () => {
      if (!done) done = await bringUpToDate();
      else if (address) await lead(address).catch(() => {});
    });
  };
  setTimeout(tend, SETTLING_MS);
  document.querySelector("#stage")?.addEventListener("changed", tend);
  document
    .querySelector("#preferences")
    ?.addEventListener("saved", () => renewIfOutdated().catch(() => {}));
  for (const link of all("[data-if-kept]")) {
    isKept(link.getAttribute("href") ?? "").then((found) => link.toggleAttribute("hidden", !found));
  }
}
