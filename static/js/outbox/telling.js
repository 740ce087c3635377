/** What a player is told about commands that wait. */

import { post } from "../site/notices.js";
import { keep, recall } from "../site/storage.js";
import { isHere } from "../site/visitor.js";
import { gettext, ngettext } from "../site/words.js";
import { outbox } from "./outbox.js";

const SIGN_IN = "/account/sign-in";

/** @type {Map<string, string>} Games that the site will not hear of now, and its reason. */
export const held = new Map();

/** The second game of a deal. Its own message leads to it, and says that it is kept. */
let branch = "";

/** @param {string} href */
const linkTo = (href) => ({ href, label: gettext("Open the game") });

/** @param {number} count */
export const noConnection = (count) =>
  ngettext("No connection: {count} move waiting.", "No connection: {count} moves waiting.", count);

/**
 * @param {string} game
 * @param {number} count
 */
export function sayAway(game, count) {
  post("waiting", noConnection(count), linkTo(game));
  sayHowLong(true);
}

/** @param {Map<string, number>} saved How many moves, by game. */
export function saySaved(saved) {
  const elsewhere = [...saved].filter(([game]) => ![location.pathname, branch].includes(game));
  const count = elsewhere.reduce((sum, [, moves]) => sum + moves, 0);
  const text = ngettext(
    "{count} move made earlier is now saved.",
    "{count} moves made earlier are now saved.",
    count,
  );
  post("waiting", "");
  if (count) post("saved", text, linkTo(elsewhere[elsewhere.length - 1][0]));
  sayNothingWaits();
}

/**
 * @param {import("./sending.js").Answer} answer
 * @param {number} count
 */
export function sayRefused({ game, notice, overtaken }, count) {
  const lost = ngettext(
    "{count} move made earlier could not be played.",
    "{count} moves made earlier could not be played.",
    count,
  );
  const reason = overtaken ? gettext("The game has moved on since.") : notice;
  post(`refused ${game}`, `${lost} ${reason}`, linkTo(game));
}

/** @param {string} [game] The second one, unless it is on show. */
export function sayBranched(game = "") {
  branch = game;
  const text = gettext("This deal was played in two windows. Both games are kept.");
  post("branched", text, game ? linkTo(game) : undefined);
}

/** Of commands whose player is not here. Once closed, it stays so until there are other ones. */
export function sayHeld() {
  const commands = outbox
    .everything()
    .filter((each) => !isHere(each.player) || held.has(each.game));
  const { id, game } = commands.at(-1) ?? { id: "", game: "" };
  if (!id) keep("localStorage", "held", null);
  if (!id || recall("localStorage", "held") === id) return void post("held", "");
  const waiting = ngettext(
    "{count} move is waiting on this device.",
    "{count} moves are waiting on this device.",
    commands.length,
  );
  const why = held.get(game) || gettext("Their player is not signed in here.");
  const href = `${SIGN_IN}?${new URLSearchParams({ next: location.pathname })}`;
  const link =
    location.pathname === SIGN_IN ? undefined : { href, label: gettext("Already play?") };
  post("held", `${waiting} ${why}`, link)
    ?.querySelector(".dismiss")
    ?.addEventListener("click", () => keep("localStorage", "held", id));
}

/**
 * Ask the browser not to clear what waits. Where it makes no such promise, say so, once a visit.
 * @param {boolean} mayBeLong
 */
export async function sayHowLong(mayBeLong) {
  if (!outbox.allKept()) {
    return void post("how long", gettext("Keep this page open: this browser cannot store moves."));
  }
  if (!mayBeLong || recall("sessionStorage", "how long")) return;
  keep("sessionStorage", "how long", true);
  if (await navigator.storage?.persist?.()) return;
  post("how long", gettext("Connect within a week. Some browsers then clear what is waiting."));
}

export function sayNothingWaits() {
  if (!outbox.everything().length) post("how long", "");
}
