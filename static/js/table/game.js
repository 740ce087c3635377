/**
 * The player's game: show each command at once, send them one at a time, and take the server's
 * word. What is on show is always the last confirmed layout with the queue played on top.
 */

import { clockReading } from "../play/clock.js";
import { lastConfirmed, noteConfirmed } from "../play/confirmed.js";
import { automaticCards, isCleared, movedSince } from "../play/layout.js";
import { fieldsOf, Queue } from "../play/queue.js";
import { beginChange, scene, show } from "../play/scene.js";
import { swapReply } from "../play/swapping.js";
import { arrange, collectMarkup } from "../play/view.js";
import { replaceAddress } from "../site/address.js";
import { one } from "../site/dom.js";
import { announce, notify } from "../site/notices.js";
import { backOff, request, undelivered } from "../site/requests.js";
import { gettext, ngettext } from "../site/words.js";
import { remember, remembered } from "./memory.js";
import { replayed, turned } from "./packed.js";
import { readStatus, statusArrived } from "./status.js";
import { agreed, confirmed, predicted, startingAt } from "./timeline.js";

const REPLY_TIMEOUT_MS = 4000;

/** Fires `update` whenever the queue or the server's word changes. */
export class Game extends EventTarget {
  #url;
  #address;
  #queue;
  #timeline;
  /** @type {import("./packed.js").Contents | null} */
  #packed = JSON.parse(document.querySelector("#packed")?.textContent ?? "null");
  /** @type {{from: unknown[], timeline: import("./timeline.js").Timeline, certain: boolean} | null} */
  #foreseen = null;
  #sending = false;
  /** @type {string[]} */
  #held = [];
  /** @type {(value?: unknown) => void} */
  #letGo = () => {};
  /** Whether the last try at sending failed. */
  offline = false;

  /**
   * @param {string} url Where commands go.
   * @param {string} [address] The game's own page, if it has one.
   */
  constructor(url, address) {
    super();
    this.#url = url;
    this.#address = address;
    this.#queue = new Queue(address);
    const { version, can } = readStatus();
    if (this.#packed) collectMarkup(one("#deck").innerHTML);
    const later = (address && lastConfirmed(address)?.entries) || {};
    this.#timeline =
      (this.#packed && replayed(this.#packed, later, version, scene.layout)) ??
      remembered(address, version) ??
      startingAt(scene.layout, can);
    addEventListener("pagehide", () => {
      if (address) remember(address, readStatus().version, this.#timeline);
    });
    if (this.idle) return;
    show(this.#prediction().timeline.now);
    this.#send();
  }

  get unsent() {
    return this.#queue.commands.length;
  }

  /** How many moves the counter in the page has yet to hear of. */
  get movesAhead() {
    return this.#ahead().filter(({ move, expected }) => expected && move !== "resign").length;
  }

  get idle() {
    return this.unsent === 0;
  }

  /** Whether cards may be lifted: the game goes on, and the board shows where it will stand. */
  get open() {
    return readStatus().state === "playing" && this.#prediction().certain && !this.won;
  }

  /** On the board, whether or not the server has heard of it. */
  get won() {
    return isCleared(this.#prediction().timeline.now);
  }

  /** @param {"undo" | "redo"} word */
  can(word) {
    const { timeline, certain } = this.#prediction();
    const steps = word === "undo" ? timeline.past : timeline.future;
    return readStatus().state === "playing" && !this.won && (!certain || steps.length > 0);
  }

  /**
   * @param {string} move A move in notation, or a word such as `undo`.
   * @param {boolean} [expected] False for a move that the piles do not say they take.
   * @param {string[]} [landed]
   */
  play(move, expected = true, landed = []) {
    // The server may be hours away, and nothing could be played until it had answered.
    if (this.#packed && !expected) return notify(gettext("That move is not possible here."));
    notify("");
    this.#queue.add(move, readStatus().version, expected, clockReading());
    this.keepAddress();
    show(this.#prediction().timeline.now, expected ? move : "", landed);
    this.#send();
  }

  /** @param {string[]} cards The block under a finger. A reply that would move it waits. */
  hold(cards) {
    this.#held = cards;
    if (!cards.length) this.#letGo();
  }

  /** From now on a reload must come back to this game, and not deal another. */
  keepAddress() {
    if (this.#address) replaceAddress(this.#address);
  }

  /**
   * Take in partials that answer something other than a command.
   * @param {string} html
   */
  refresh(html) {
    const version = Number(html.match(/data-version="(\d+)"/)?.[1] ?? readStatus().version);
    if (this.idle && version >= readStatus().version) this.#receive(html);
  }

  /** Settles when the server has caught up with the board. */
  async caughtUp() {
    while (!this.idle) {
      await new Promise((resolve) => this.addEventListener("update", resolve, { once: true }));
    }
  }

  /** After a reload, the page may already hold the first commands. */
  #ahead() {
    const { version } = readStatus();
    return this.#queue.commands.filter((each) => each.version >= version);
  }

  /** It is asked for in every frame of a drag, and a whole game may be waiting. */
  #prediction() {
    const from = [this.#timeline, this.#queue.commands, readStatus().version];
    if (!this.#foreseen?.from.every((each, n) => each === from[n])) {
      this.#foreseen = { from, ...this.#foresee() };
    }
    return this.#foreseen;
  }

  #foresee() {
    let [timeline, { version }] = [this.#timeline, readStatus()];
    for (const command of this.#ahead()) {
      const fits = command.expected && command.version === version++;
      const next = fits && this.#predicted(timeline, command.move);
      if (!next) return { timeline, certain: false };
      timeline = next;
    }
    return { timeline, certain: true };
  }

  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {string} move
   */
  #predicted(timeline, move) {
    const hidden = this.#packed?.hidden;
    return predicted(timeline, move, hidden && ((layout) => turned(hidden, layout)));
  }

  async #send() {
    this.dispatchEvent(new Event("update"));
    if (this.#sending) return;
    this.#sending = true;
    let failures = 0;
    while (!this.idle) {
      const command = this.#queue.commands[0];
      const patience = REPLY_TIMEOUT_MS * Math.min(1 + failures, 4);
      const { status, html } = await request("POST", this.#url, fieldsOf(command), patience);
      this.offline = undelivered({ status, html }, "data-version");
      if (!this.offline && this.#wouldMoveHeld(status, html)) {
        await new Promise((resolve) => {
          this.#letGo = resolve;
        });
      }
      failures = this.offline ? failures + 1 : 0;
      if (this.offline) await this.#wait(failures);
      else if (status === 200) this.#accepted(command, html);
      else this.#refused(html);
    }
    this.#sending = false;
  }

  /**
   * @param {number} status
   * @param {string} html
   */
  #wouldMoveHeld(status, html) {
    return this.#held.some((card) => status !== 200 || html.includes(`+${card}-`));
  }

  /** @param {number} failures */
  #wait(failures) {
    this.dispatchEvent(new Event("update"));
    return backOff(failures);
  }

  /**
   * @param {import("../play/queue.js").Command} command
   * @param {string} html
   */
  #accepted(command, html) {
    const before = this.#timeline;
    const expected = readStatus().version === command.version;
    const { now } = (expected && this.#predicted(before, command.move)) || before;
    this.#receive(html, command, movedSince(now, scene.layout), () => {
      const { version, last, say } = readStatus();
      const isLatest = version === command.version + 1;
      if (expected && isLatest)
        this.#timeline = confirmed(before, command.move, this.#timeline.now);
      this.#queue.acknowledge(isLatest ? automaticCards(last) : []);
      if (!say) announce(gettext("Move confirmed."));
    });
  }

  /** @param {string} html */
  #refused(html) {
    const dropped = this.unsent - 1;
    this.#queue.clear();
    // Anything but our own partials, such as a proxy's error page, is not for the board.
    this.#receive(html.includes('id="notice"') ? html : "");
    const reason = one("#notice").textContent || gettext("The server refused that move.");
    const rest = ngettext(
      "The move after it was not played.",
      "The {count} moves after it were not played.",
      dropped,
    );
    if (dropped || !one("#notice").textContent) {
      notify(dropped ? `${reason} ${rest}` : reason);
    }
  }

  /**
   * @param {string} html
   * @param {import("../play/queue.js").Command} [command] The one that it confirms.
   * @param {string[]} [ahead] The cards that later commands have moved.
   * @param {() => void} [settle] Runs after the swap, before the queue is played on top again.
   */
  #receive(html, command, ahead = [], settle = () => {}) {
    const reply = new DOMParser().parseFromString(html, "text/html");
    if (this.#address) noteConfirmed(this.#address, reply, command);
    const endChange = beginChange();
    const was = readStatus().version;
    const now = { ...this.#timeline.now, ...swapReply(html, ahead) };
    const { version, last, can } = readStatus();
    this.#timeline = version === was ? { ...this.#timeline, now } : startingAt(now, can);
    settle();
    this.#timeline = agreed(this.#timeline, can);
    // This moves a card only if the reply has upset a prediction.
    arrange(this.#prediction().timeline.now);
    endChange(this.idle ? last : undefined);
    statusArrived();
    this.dispatchEvent(new Event("update"));
  }
}
