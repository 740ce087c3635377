/** Moves that were left waiting when their page closed. Any later page sends them. */

import { post } from "../site/notices.js";
import { delivered } from "../site/requests.js";
import { keptKeys } from "../site/storage.js";
import { gettext, ngettext } from "../site/words.js";
import { noteConfirmed } from "./confirmed.js";
import { automaticCards } from "./layout.js";
import { fieldsOf, Queue } from "./queue.js";

const inPlay = document.querySelector('#table[data-mode="play"]')?.getAttribute("data-game");
const games = () => keptKeys("localStorage", "queue ").filter((address) => address !== inPlay);

/** @param {string} address It is read afresh each time: its game may be open in another tab. */
const waiting = (address) => new Queue(address).commands;
/** @param {string} href */
const linkTo = (href) => ({ href, label: gettext("Open the game") });

/** @param {string} address */
function sayWaiting(address) {
  const count = games().flatMap(waiting).length;
  const text = ngettext(
    "No connection: {count} move waiting.",
    "No connection: {count} moves waiting.",
    count,
  );
  post("waiting", text, linkTo(address));
}

/**
 * @param {string} address
 * @returns {Promise<number>} How many moves were saved.
 */
async function deliver(address) {
  let sent = 0;
  for (let [command] = waiting(address); command; [command] = waiting(address)) {
    const { status, html } = await delivered(`${address}/move`, {
      values: () => fieldsOf(command),
      mark: "data-version",
      failed: () => sayWaiting(address),
    });
    const reply = new DOMParser().parseFromString(html, "text/html");
    const queue = new Queue(address);
    if (queue.commands[0]?.id !== command.id) break;
    noteConfirmed(address, reply, status === 200 ? command : undefined);
    if (status !== 200) {
      const notice = reply.querySelector("#notice")?.textContent ?? "";
      const reason = status === 409 ? gettext("The game has moved on since.") : notice;
      const lost = ngettext(
        "{count} move made earlier could not be played.",
        "{count} moves made earlier could not be played.",
        queue.commands.length,
      );
      post(`refused ${address}`, `${lost} ${reason}`, linkTo(address));
      queue.clear();
      return 0;
    }
    const counters = /** @type {HTMLElement} */ (reply.querySelector("#status"));
    const { version, last = "", state } = counters.dataset;
    queue.acknowledge(Number(version) === command.version + 1 ? automaticCards(last) : []);
    sent++;
    // Nobody is looking at this game, and the move has started its clock.
    if (!queue.commands.length && state === "playing") {
      const values = () => ({ version: Number(version), running: 0, ms: command.ms ?? "" });
      await delivered(`${address}/clock`, { values, mark: "data-version" });
    }
  }
  return sent;
}

/** One game after another, with one message for all: a journey may leave ten. */
export async function deliverStranded() {
  if (!games().length) return;
  let [saved, last] = [0, ""];
  for (const address of games()) {
    const sent = await deliver(address);
    if (sent && location.pathname !== address) [saved, last] = [saved + sent, address];
  }
  const text = ngettext(
    "{count} move made earlier is now saved.",
    "{count} moves made earlier are now saved.",
    saved,
  );
  post("waiting", saved ? text : "", linkTo(last));
}
