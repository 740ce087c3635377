/** Posting one command, and reading what its reply means. */

import { automaticCards } from "../play/layout.js";
import { request, undelivered } from "../site/requests.js";
import { become, playerId } from "../site/visitor.js";
import { outbox } from "./outbox.js";

/**
 * @typedef {object} Answer
 * @property {"applied" | "refused" | "held" | "away"} kind The first two are the game's own. `held`
 *   is any other word of the site's, such as that the command's player is not signed in.
 * @property {string} html
 * @property {Document} parsed
 * @property {string} notice
 * @property {boolean} overtaken Whether it is refused because the game has moved on.
 * @property {string} game The one that answers: the command's, or a branch of it.
 * @property {number} version
 * @property {boolean} playing Whether that game goes on.
 * @property {string[]} sentHome The cards that went home with the command, by themselves.
 */

/**
 * @param {import("./outbox.js").Command} command
 * @param {number} [patience]
 * @returns {Promise<Answer>}
 */
export async function send(command, patience) {
  const { id, version, move, ms = "", player, browser, after } = command;
  const fields = { id, version, move, ms, player, browser, after };
  const reply = await request("POST", `${command.game}/move`, fields, patience);
  const guest = reply.header("Yukon-Player");
  if (guest && !playerId()) {
    become(guest);
    outbox.claim(guest);
  }
  const parsed = new DOMParser().parseFromString(reply.html, "text/html");
  const status = /** @type {HTMLElement | null} */ (parsed.querySelector("#status"))?.dataset ?? {};
  const verdict = reply.status === 200 ? "applied" : "refused";
  const other = undelivered(reply) ? "away" : "held";
  return {
    kind: reply.header("Yukon-Answers") === id ? verdict : other,
    html: reply.html,
    parsed,
    notice: parsed.querySelector("#notice")?.textContent ?? "",
    overtaken: reply.status === 409,
    game: reply.header("Yukon-Branch") ?? command.game,
    version: Number(status.version),
    playing: status.state === "playing",
    sentHome: Number(status.version) === version + 1 ? automaticCards(status.last ?? "") : [],
  };
}
