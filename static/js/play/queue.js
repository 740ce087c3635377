/** Commands that the server has not acknowledged yet. They outlive a reload. */

import { keep, recall } from "../site/storage.js";

/**
 * `version` is the length that the history must have for the command to apply. Only an `expected`
 * command is shown before its reply. `ms` is what the clock read; release 0.1.0 stored none.
 * @typedef {{id: string, version: number, move: string, expected: boolean, ms?: number}} Command
 */

/** @param {Command} command */
export const fieldsOf = ({ id, version, move, ms }) => ({ id, version, move, ms: ms ?? "" });

export class Queue {
  /** @param {string} [key] Where to keep it. Without one, it lasts as long as the page. */
  constructor(key) {
    this.key = key && `queue ${key}`;
    const stored = this.key && recall("localStorage", this.key);
    /** @type {Command[]} */
    this.commands = Array.isArray(stored) ? stored : [];
  }

  /**
   * @param {string} move
   * @param {number} confirmed The version that the server last reported.
   * @param {boolean} expected
   * @param {number} [ms]
   */
  add(move, confirmed, expected, ms) {
    const last = this.commands.at(-1);
    // crypto.randomUUID is missing on plain HTTP.
    const id = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
    const version = Math.max(confirmed, last ? last.version + 1 : 0);
    this.#set([...this.commands, { id, version, move, expected, ms }]);
  }

  /**
   * Drop the first command, and any later ones that it carried out as automatic moves.
   * @param {string[]} sentHome
   */
  acknowledge(sentHome) {
    const [first, ...rest] = this.commands;
    const left = stillToPlay(rest, sentHome);
    const renumbered = left.map((command, n) => ({ ...command, version: first.version + 1 + n }));
    this.#set(left.length < rest.length ? renumbered : rest);
  }

  clear() {
    this.#set([]);
  }

  /** @param {Command[]} commands */
  #set(commands) {
    this.commands = commands;
    if (this.key) keep("localStorage", this.key, commands.length ? commands : null);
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
