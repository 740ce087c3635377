/** Sending the commands that no table on this page is sending: those of closed and sleeping tabs. */

import { backOff, request } from "../site/requests.js";
import { isHere } from "../site/visitor.js";
import { noteAnswer } from "./confirmed.js";
import { outbox } from "./outbox.js";
import { isInHand } from "./queue.js";
import { send } from "./sending.js";
import { held, sayAway, sayBranched, sayHeld, sayRefused, saySaved } from "./telling.js";

/** A tab that is awake and connected has sent its own command by then. */
const OTHER_TABS_TURN_MS = 5000;

let [sending, looking] = [false, false];

/** One that begins as the table's own line does must wait until the table has sent that part. */
const unattended = () =>
  outbox
    .lines()
    .filter(([{ player, game }]) => isHere(player) && !held.has(game))
    .filter((line) => !line.every(isInHand));

/** @param {number} grace How long a line is left to the tab that last added to it. */
function stranded(grace) {
  // A clock that was put back must not keep them waiting.
  const age = (/** @type {number} */ at) => Math.abs(Date.now() - at);
  return unattended().filter(
    (line) => !isInHand(line[0]) && age(line[line.length - 1].at) >= grace,
  );
}

/**
 * @param {import("./outbox.js").Command[]} line
 * @param {Map<string, number>} saved How many moves, by game.
 * @returns {Promise<import("./sending.js").Answer | undefined>} The one that says to try later.
 */
async function deliver(line, saved) {
  for (const { id } of line) {
    const command = outbox.find(id);
    if (!command) continue;
    if (isInHand(command)) break;
    const answer = await send(command);
    if (answer.kind === "away") return answer;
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
  return undefined;
}

/** One line after another, with one message for all: a journey may leave ten. */
export async function deliverStranded(grace = 0) {
  if (sending) return;
  sending = true;
  const saved = new Map();
  let [failures, turn] = [0, 0];
  for (let lines = stranded(grace); lines.length; lines = stranded(grace)) {
    const away = await deliver(lines[turn % lines.length], saved);
    failures = away ? failures + 1 : 0;
    // A game that the site itself puts off must not hold up the others.
    turn = away?.notice ? turn + 1 : 0;
    if (!away) continue;
    sayAway(lines[0][0].game, new Set(lines.flat()).size);
    await backOff(failures);
  }
  sending = false;
  saySaved(saved);
  sayHeld();
  if (unattended().length) lookAgain();
  if (saved.size)
    document.dispatchEvent(new CustomEvent("delivered", { detail: [...saved.keys()] }));
}

/**
 * @param {string} game Its address.
 * @param {() => void} action For when this page has sent some other tab's moves of that game.
 */
export function whenDelivered(game, action) {
  document.addEventListener("delivered", (event) => {
    if (/** @type {CustomEvent<string[]>} */ (event).detail.includes(game)) action();
  });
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
