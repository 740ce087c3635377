/** One table's line in the outbox: the commands that its board is ahead by. */

import { keep, recall } from "../site/storage.js";
import { outbox } from "./outbox.js";

/** @typedef {import("./outbox.js").Command} Command */

/** The command that this tab gave last. After a reload it goes on from there. */
const TIP = "last move";

/** @type {Set<Queue>} */
const open = new Set();

/** @param {Command} command Whether this page's table is sending it. */
export const isInHand = (command) => [...open].some((queue) => queue.has(command));

export class Queue {
  /** @type {Command[]} Another tab may have sent some. They stay until the board has caught up. */
  commands = [];
  #onTheBoard;
  /** Where the line has gone: that game, or a branch of it. */
  #game;
  #browser;

  /**
   * @param {string} game Its address.
   * @param {string} [browser] The one to which it was offered.
   */
  constructor(game, browser = "") {
    this.#onTheBoard = game;
    this.#game = game;
    this.#browser = browser;
    open.add(this);
  }

  /** @param {Command} command */
  has({ id }) {
    return this.commands.some((each) => each.id === id);
  }

  /** Those that are still in the outbox, as it has them now. */
  get waiting() {
    return this.commands.flatMap(({ id }) => outbox.find(id) ?? []);
  }

  /**
   * Take up what an earlier page or another tab has added to this line, or else the latest line.
   * @param {(line: Command[]) => boolean} fits
   */
  join(fits) {
    const lines = outbox.lines().filter((line) => line[0].game === this.#game && fits(line));
    const tip = this.commands.at(-1)?.id ?? recall("sessionStorage", TIP);
    const own = lines.findLast((line) => line.some(({ id }) => id === tip));
    const line = own ?? (this.commands.length ? undefined : lines.at(-1)) ?? [];
    this.commands = [...this.commands, ...line.filter((each) => !this.has(each))];
  }

  /**
   * @param {Pick<Command, "move" | "expected" | "ms" | "player">} given
   * @param {number} confirmed The version that the server last reported.
   */
  add(given, confirmed) {
    const last = this.commands.at(-1);
    const { game, version, after } =
      last && last.version + 1 >= confirmed
        ? { game: this.#game, version: last.version + 1, after: last.id }
        : { game: this.#onTheBoard, version: confirmed, after: "" };
    // crypto.randomUUID is missing on plain HTTP.
    const id = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
    const command = { ...given, id, game, browser: this.#browser, version, after, at: Date.now() };
    outbox.put(command);
    keep("sessionStorage", TIP, id);
    this.commands = [...this.commands, command];
  }

  /**
   * @param {Command} command
   * @param {{game: string, sentHome: string[]}} outcome
   */
  acknowledge(command, outcome) {
    const needless = outbox.acknowledge(command, outcome);
    this.#game = outcome.game;
    this.commands = this.commands
      .filter(({ id }) => !needless.includes(id))
      .map((each) => outbox.find(each.id) ?? each);
  }

  /** @param {Command} command The board now shows the server's word on it, and on those before. */
  dropThrough({ id }) {
    this.commands = this.commands.slice(this.commands.findIndex((each) => each.id === id) + 1);
  }

  /**
   * @param {Command} command
   * @returns {number} How many came after it.
   */
  refuse(command) {
    const later = outbox.refuse(command);
    this.commands = this.waiting;
    return later;
  }
}
