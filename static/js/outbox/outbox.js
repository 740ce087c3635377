/**
 * Every command in this browser that its game has yet to answer. All tabs share it.
 *
 * Plain HTTP has no lock between tabs, so each command has a key of its own, and no tab writes over
 * another's. A command names the one that it was given `after`. That strings them into lines, which
 * part where two tabs played differently.
 */

import { keep, keptKeys, recall } from "../site/storage.js";

/**
 * @typedef {object} Command
 * @property {string} id
 * @property {string} game Its address.
 * @property {string} player Who gave it. Empty until they are known.
 * @property {string} browser The one to which the game was offered, if it was not stored then.
 * @property {string} after The command before it, unless the server had confirmed that.
 * @property {number} version The length that the history must have for it to apply.
 * @property {string} move
 * @property {boolean} expected Whether it is shown before its reply.
 * @property {number} [ms] What the game's clock read.
 * @property {number} at When it was given.
 */

const KEY = "move ";
/** Both earlier releases kept a list for each game under this. */
const RELEASED_KEY = "queue ";

/** @type {Map<string, Command>} Those that last only as long as the page. */
const unkept = new Map();

/** Whether closing the page would lose any. */
const allKept = () => !unkept.size;

/** @param {any} stored */
const isCommand = (stored) =>
  typeof stored?.id === "string" && typeof stored.move === "string" && stored.version >= 0;

/**
 * @param {Command} command A lesson's is not worth storing.
 * @returns {boolean} Whether it was stored.
 */
function put(command) {
  const kept = command.game.startsWith("/game/") && keep("localStorage", KEY + command.id, command);
  if (kept) unkept.delete(command.id);
  else unkept.set(command.id, command);
  return kept;
}

/**
 * @param {string} id
 * @returns {Command | undefined} As it is now: any tab may have changed or settled it.
 */
function find(id) {
  const stored = unkept.get(id) ?? recall("localStorage", KEY + id);
  return isCommand(stored) ? stored : undefined;
}

/** @param {string} id */
function remove(id) {
  unkept.delete(id);
  keep("localStorage", KEY + id, null);
}

/** @returns {Command[]} The oldest first. */
function everything() {
  const ids = new Set([...keptKeys("localStorage", KEY), ...unkept.keys()]);
  return [...ids].flatMap((id) => find(id) ?? []).sort((a, b) => a.at - b.at);
}

/** @returns {Command[][]} In the order in which they were last added to. Two may begin alike. */
function lines() {
  const commands = new Map(everything().map((command) => [command.id, command]));
  const followed = new Set([...commands.values()].map(({ after }) => after));
  return [...commands.values()]
    .filter(({ id }) => !followed.has(id))
    .map((last) => {
      const line = [];
      for (let each = commands.get(last.id); each; each = commands.get(each.after)) line.push(each);
      return line.reverse();
    });
}

/** @param {Command} command What follows it in each line. It may have left already. */
function sequels({ id }) {
  return lines().flatMap((line) => {
    const next = line.findIndex(({ after }) => after === id);
    return next < 0 ? [] : [line.slice(next)];
  });
}

/**
 * Its game has taken the command.
 * @param {Command} command
 * @param {{game: string, sentHome: string[]}} outcome The game may be a new branch of its own. Cards
 *   may have gone home with the command, by themselves.
 * @returns {string[]} The ids of the later commands which that has made needless.
 */
function acknowledge(command, { game, sentHome }) {
  const needless = [];
  for (const line of sentHome.length || game !== command.game ? sequels(command) : []) {
    const left = stillToPlay(line, sentHome);
    for (const [n, each] of left.entries()) {
      put({ ...each, game, version: command.version + 1 + n, after: (left[n - 1] ?? command).id });
    }
    needless.push(...line.filter((each) => !left.includes(each)).map(({ id }) => id));
  }
  // The command goes last, so that no other tab sends a later one before that is put right.
  for (const id of [...needless, command.id]) remove(id);
  return needless;
}

/**
 * Its game has refused the command, and with it all that builds on it.
 * @param {Command} command
 * @returns {number} How many came after it.
 */
function refuse(command) {
  const later = new Set(sequels(command).flatMap((line) => line.map(({ id }) => id)));
  for (const id of [...later, command.id]) remove(id);
  return later.size;
}

/**
 * Take in the queues of earlier releases, and give a player to whatever has none.
 * @param {string} player
 */
function claim(player) {
  for (const game of keptKeys("localStorage", RELEASED_KEY)) {
    const stored = recall("localStorage", RELEASED_KEY + game);
    const queue = Array.isArray(stored) ? stored.filter(isCommand) : [];
    const kept = queue.map((command, n) =>
      put({ ...command, game, player, browser: "", after: queue[n - 1]?.id ?? "", at: n }),
    );
    if (kept.every(Boolean)) keep("localStorage", RELEASED_KEY + game, null);
  }
  for (const command of player ? everything() : []) {
    if (!command.player) put({ ...command, player });
  }
}

/**
 * The commands without those that move a card which has gone home by itself, and without the
 * undos and redos of such moves, which would otherwise take back the wrong one.
 * @param {Command[]} commands
 * @param {string[]} sentHome
 */
function stillToPlay(commands, sentHome) {
  /** @type {boolean[][]} Whether each move is needed. */
  const [done, undone] = [[], []];
  let allUndone = false;
  return commands.filter(({ move }) => {
    allUndone ||= move === "undo" && !done.length;
    if (allUndone) return true;
    const [from, to] = move === "undo" ? [done, undone] : [undone, done];
    const isStep = move === "undo" || move === "redo";
    const needed = isStep ? (from.pop() ?? true) : !sentHome.includes(move.slice(0, 2));
    to.push(needed);
    return needed;
  });
}

export const outbox = { put, find, remove, everything, lines, acknowledge, refuse, claim, allKept };
