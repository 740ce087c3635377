/** Sending the commands that no table on this page is sending: those of closed and sleeping tabs. */

import { backOff, request } from "../site/requests.js";
import { isHere } from "../site/visitor.js";
import { noteAnswer } from "./confirmed.js";
import { outbox } from "./outbox.js";
import { isInHand } from "./queue.js";
import { send } from "./sending.js";
import { sayAway, sayBranched, sayHeld, sayRefused, saySaved } from "./telling.js";

/** A tab that is awake and connected has sent its own command by then. */
const OTHER_TABS_TURN_MS = 5000;

/** @type {Map<string, string>} Games that the site will not hear of now, and its reason. */
const held = new Map();
let [sending, looking] = [false, false];

/** @param {number} grace How long a line is left to the tab that last added to it. */
function stranded(grace) {
  const lines = outbox.lines().filter((line) => isHere(line[0].player) && !isInHand(line[0]));
  // A clock that was put back must not keep them waiting.
  const age = (/** @type {number} */ at) => Math.abs(Date.now() - at);
  return lines.filter((line) => !held.has(line[0].game) && age(line[line.length - 1].at) >= grace);
}

/**
 * @param {import("./outbox.js").Command[]} line
 * @param {Map<string, number>} saved How many moves, by game.
 * @returns {Promise<boolean>} False if the server is away.
 */
async function deliver(line, saved) {
  for (const { id } of line) {
    const command = outbox.find(id);
    if (!command) continue;
    if (isInHand(command)) break;
    const answer = await send(command);
    if (answer.kind === "away") return false;
    if (answer.kind === "held") {
      held.set(command.game, answer.notice);
      break;
    }
    // Another tab was quicker, and has said what there is to say.
    if (!outbox.find(id)) continue;
    noteAnswer(command, answer);
    if (answer.kind === "refused") {
      sayRefused(answer, 1 + outbox.refuse(command));
      break;
    }
    outbox.acknowledge(command, answer);
    saved.set(answer.game, (saved.get(answer.game) ?? 0) + 1);
    if (answer.game !== command.game) sayBranched(answer.game);
    // Nobody is looking at this game, and the move has started its clock.
    if (answer.playing && !line.some((each) => outbox.find(each.id))) {
      const stop = { version: answer.version, running: 0, ms: command.ms ?? "" };
      await request("POST", `${answer.game}/clock`, stop);
    }
  }
  return true;
}

/** One line after another, with one message for all: a journey may leave ten. */
export async function deliverStranded(grace = 0) {
  if (sending) return;
  sending = true;
  const saved = new Map();
  for (let failures = 0, lines = stranded(grace); lines.length; lines = stranded(grace)) {
    failures = (await deliver(lines[0], saved)) ? 0 : failures + 1;
    if (!failures) continue;
    sayAway(lines[0][0].game, new Set(lines.flat()).size);
    await backOff(failures);
  }
  sending = false;
  saySaved(saved);
  sayHeld(held);
  if (stranded(0).length) lookAgain();
  if (saved.size)
    document.dispatchEvent(new CustomEvent("delivered", { detail: [...saved.keys()] }));
}

function lookAgain() {
  if (looking) return;
  looking = true;
  setTimeout(() => {
    looking = false;
    deliverStranded(OTHER_TABS_TURN_MS);
  }, OTHER_TABS_TURN_MS);
}

addEventListener("storage", ({ key }) => {
  if (key === "yukon visitor") held.clear();
  lookAgain();
});
