/** Moves that were left waiting when their page closed. Any later page sends them. */

import { post } from "../site/notices.js";
import { delivered } from "../site/requests.js";
import { keptKeys } from "../site/storage.js";
import { gettext, ngettext } from "../site/words.js";
import { automaticCards } from "./layout.js";
import { fieldsOf, Queue } from "./queue.js";

/** @param {string} address */
async function deliver(address) {
  /** @param {string} text */
  const say = (text) =>
    post(`waiting ${address}`, text, { href: address, label: gettext("Open the game") });
  // It is read afresh each time, because its game may be open in another tab.
  const waiting = () => new Queue(address).commands;
  let sent = 0;
  for (let [command] = waiting(); command; [command] = waiting()) {
    const { status, html } = await delivered(`${address}/move`, {
      values: () => fieldsOf(command),
      mark: "data-version",
      failed: () =>
        say(
          ngettext(
            "No connection: {count} move waiting.",
            "No connection: {count} moves waiting.",
            waiting().length,
          ),
        ),
    });
    const reply = new DOMParser().parseFromString(html, "text/html");
    const queue = new Queue(address);
    if (queue.commands[0]?.id !== command.id) break;
    if (status !== 200) {
      const notice = reply.querySelector("#notice")?.textContent ?? "";
      const reason = status === 409 ? gettext("The game has moved on since.") : notice;
      const lost = ngettext(
        "{count} move made earlier could not be played.",
        "{count} moves made earlier could not be played.",
        queue.commands.length,
      );
      say(`${lost} ${reason}`);
      return queue.clear();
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
  const shown = location.pathname === address;
  const saved = ngettext(
    "{count} move made earlier is now saved.",
    "{count} moves made earlier are now saved.",
    sent,
  );
  say(sent && !shown ? saved : "");
}

const inPlay = document.querySelector('#table[data-mode="play"]')?.getAttribute("data-game");
for (const address of keptKeys("localStorage", "queue ")) if (address !== inPlay) deliver(address);
