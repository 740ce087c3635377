/**
 * The player's game: show each command at once, send them one at a time, and take the server's
 * word. What is on show is always the last confirmed layout with the queue played on top.
 */

import { lastConfirmed, noteAnswer, noteConfirmed } from "../outbox/confirmed.js";
import { Queue } from "../outbox/queue.js";
import { send } from "../outbox/sending.js";
import { clockReading } from "../play/clock.js";
import { isCleared, movedSince } from "../play/layout.js";
import { beginChange, scene, show } from "../play/scene.js";
import { swapReply } from "../play/swapping.js";
import { arrange, collectMarkup } from "../play/view.js";
import { replaceAddress } from "../site/address.js";
import { one } from "../site/dom.js";
import { announce, notify } from "../site/notices.js";
import { backOff } from "../site/requests.js";
import { isHere, pagePlayerId } from "../site/visitor.js";
import { gettext, ngettext } from "../site/words.js";
import { History } from "./history.js";
import { remember, remembered } from "./memory.js";
import { continues, replayed, turned } from "./packed.js";
import { readStatus, statusArrived } from "./status.js";
import { agreed, confirmed, predicted, startingAt } from "./timeline.js";

/** @typedef {import("../outbox/outbox.js").Command} Command */
/** @typedef {import("../outbox/sending.js").Answer} Answer */
/** @typedef {import("../play/layout.js").Layout} Layout */
/** @typedef {import("./timeline.js").Timeline} Timeline */

const REPLY_TIMEOUT_MS = 4000;
/** Between tries, when the site is there and will not take the command. */
const HELD_MS = 30_000;

/** @param {Command} command */
const isOwn = ({ player }) => isHere(player) || player === pagePlayerId();

/**
 * Fires `update` whenever the queue or the server's word changes, and `branched` when this window's
 * moves have gone on in a game of their own, with its address and the notice of any refusal there.
 */
export class Game extends EventTarget {
  #address;
  #hasPage;
  #queue;
  #history;
  #timeline;
  /** @type {import("./packed.js").Contents | null} */
  #packed = JSON.parse(document.querySelector("#packed")?.textContent ?? "null");
  /** @type {{from: unknown[], timeline: Timeline, certain: boolean} | null} */
  #foreseen = null;
  #sending = false;
  /** @type {string[]} */
  #held = [];
  /** @type {(value?: unknown) => void} */
  #letGo = () => {};
  /** @type {Answer | null} Why the last try at sending failed. */
  trouble = null;

  /** @param {string} address Commands go to its `/move`. */
  constructor(address) {
    super();
    const { game, offeredTo } = one("#table").dataset;
    this.#address = address;
    this.#hasPage = Boolean(game);
    this.#queue = new Queue(address, offeredTo);
    this.#history = this.#packed && new History(address);
    const { version, can } = readStatus();
    if (this.#packed) collectMarkup(one("#deck").innerHTML);
    this.#timeline =
      this.#replayed(scene.layout) ?? remembered(game, version) ?? startingAt(scene.layout, can);
    if (!game) return;
    addEventListener("pagehide", () => remember(game, readStatus().version, this.#timeline));
    document.addEventListener("visibilitychange", () => document.hidden || this.#catchUp());
    this.#takeUp();
  }

  get isPacked() {
    return Boolean(this.#packed);
  }

  get unsent() {
    return this.#queue.waiting.length;
  }

  /** The version that the board shows. */
  get reached() {
    return readStatus().version + this.#ahead().length;
  }

  /** How many moves the counter in the page has yet to hear of. */
  get movesAhead() {
    return this.#ahead().filter(({ move, expected }) => expected && move !== "resign").length;
  }

  get idle() {
    return !this.#queue.commands.length;
  }

  /** Whether cards may be lifted: the game goes on, and the board shows where it will stand. */
  get open() {
    return !this.ended && this.#prediction().certain;
  }

  /** This and the next two hold whether or not the server has heard of it. */
  get ended() {
    return readStatus().state !== "playing" || this.won || this.resigned;
  }

  get resigned() {
    return this.#queue.commands.at(-1)?.move === "resign";
  }

  get won() {
    return isCleared(this.#prediction().timeline.now);
  }

  /** @param {"undo" | "redo"} word */
  can(word) {
    const { timeline, certain } = this.#prediction();
    const steps = word === "undo" ? timeline.past : timeline.future;
    return !this.ended && (!certain || steps.length > 0);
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
    const given = { move, expected, ms: clockReading(), player: pagePlayerId() };
    this.#queue.add(given, readStatus().version);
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
    if (this.#hasPage) replaceAddress(this.#address);
  }

  /**
   * Take in partials that answer something other than a command.
   * @param {string} html
   */
  refresh(html) {
    const version = Number(html.match(/data-version="(\d+)"/)?.[1] ?? readStatus().version);
    if (!this.idle || version < readStatus().version) return;
    const parsed = new DOMParser().parseFromString(html, "text/html");
    noteConfirmed(this.#address, parsed);
    this.#receive({ html, parsed });
    this.#takeUp();
  }

  /** Settles when the server has caught up with the board. */
  async caughtUp() {
    while (!this.idle) {
      await new Promise((resolve) => this.addEventListener("update", resolve, { once: true }));
    }
  }

  /** @param {Layout} now A packed game can undo with no server. */
  #replayed(now) {
    const entries = this.#history?.entries ?? {};
    return this.#packed && replayed(this.#packed, entries, readStatus().version, now);
  }

  /** A packed table needs no server to learn what another tab has had confirmed. */
  #catchUp() {
    const known = this.#packed && lastConfirmed(this.#address);
    const last = this.#queue.commands.at(-1);
    if (last && known && known.version > last.version && known.ids?.[last.version] === last.id) {
      this.#queue.dropThrough(last);
    }
    if (known && known.version > this.reached) this.refresh(Object.values(known.parts).join(""));
    this.#takeUp();
  }

  /** Go on from the commands that an earlier page, or another tab, left waiting for this game. */
  #takeUp() {
    const had = this.#queue.commands.length;
    this.#queue.join((line) => line.every(isOwn) && this.#fits(line));
    if (this.#queue.commands.length === had) return;
    show(this.#prediction().timeline.now);
    this.#send();
  }

  /** @param {Command[]} line In a packed game, one that may be a branch's is not for this board. */
  #fits(line) {
    const ids = this.#history?.ids;
    return !ids || continues(line, ids, readStatus().version, this.#queue.has(line[0]));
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
      if (command.move === "resign") break;
      const fits = command.expected && command.version === version++;
      const next = fits && this.#predicted(timeline, command.move);
      if (!next) return { timeline, certain: false };
      timeline = next;
    }
    return { timeline, certain: true };
  }

  /**
   * @param {Timeline} timeline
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
    for (let failures = 0; !this.idle; failures = this.trouble ? failures + 1 : 0) {
      // With none left to send, the last is asked after: an empty move only fetches the board.
      const last = this.#queue.commands[this.#queue.commands.length - 1];
      const command = this.#queue.waiting[0] ?? { ...last, move: "" };
      const answer = await send(command, REPLY_TIMEOUT_MS * Math.min(1 + failures, 4));
      this.trouble = answer.kind === "away" || answer.kind === "held" ? answer : null;
      if (this.trouble) {
        this.dispatchEvent(new Event("update"));
        await backOff(failures + 1, answer.kind === "held" ? HELD_MS : 0);
      } else if (command.move || answer.game === this.#address) {
        await this.#take(command, answer);
      } else if (last === this.#queue.commands.at(-1)) {
        return this.#leaveFor(answer.game);
      }
    }
    this.#sending = false;
  }

  /** @param {string} branch */
  #leaveFor(branch, notice = "") {
    this.dispatchEvent(new CustomEvent("branched", { detail: { branch, notice } }));
  }

  /**
   * @param {Command} command
   * @param {Answer} answer
   */
  async #take(command, answer) {
    const applied = answer.kind === "applied";
    if (this.#held.some((card) => !applied || answer.html.includes(`+${card}-`))) {
      await new Promise((resolve) => {
        this.#letGo = resolve;
      });
    }
    noteAnswer(command, answer);
    const { version } = readStatus();
    const sameGame = answer.game === this.#address;
    if (!command.move) {
      // A command given meanwhile builds on the board as it is, which the game may have left.
      if (command.id !== this.#queue.commands.at(-1)?.id) return;
      this.#receive(answer, { settle: () => this.#queue.dropThrough(command) });
    } else if (!applied) {
      this.#refused(command, answer);
    } else if (sameGame && version === command.version && answer.version === version + 1) {
      this.#accepted(command, answer);
    } else {
      // The reply does not follow from this board, which stays as it is until all are sent.
      this.#queue.acknowledge(command, answer);
      if (sameGame && answer.version === version) this.#queue.dropThrough(command);
      this.dispatchEvent(new Event("update"));
    }
  }

  /**
   * @param {Command} command
   * @param {Answer} answer
   */
  #accepted(command, answer) {
    this.#history?.add(command);
    const before = this.#timeline;
    const { now } = this.#predicted(before, command.move) || before;
    this.#receive(answer, {
      ahead: movedSince(now, scene.layout),
      followed: (layout) => confirmed(before, command.move, layout),
      settle: () => {
        this.#queue.acknowledge(command, answer);
        this.#queue.dropThrough(command);
        if (!readStatus().say) announce(gettext("Move confirmed."));
      },
    });
  }

  /**
   * @param {Command} command
   * @param {Answer} answer
   */
  #refused(command, answer) {
    const dropped = this.#queue.refuse(command);
    const rest = ngettext(
      "The move after it was not played.",
      "The {count} moves after it were not played.",
      dropped,
    );
    const notice = dropped ? `${answer.notice} ${rest}` : answer.notice;
    if (answer.game !== this.#address) return this.#leaveFor(answer.game, notice);
    this.#receive(answer);
    if (dropped) notify(notice);
  }

  /**
   * @param {Pick<Answer, "html" | "parsed">} reply
   * @param {object} [how]
   * @param {string[]} [how.ahead] The cards that later commands have moved.
   * @param {(now: Layout) => Timeline} [how.followed] The timeline, if it is one step further.
   * @param {() => void} [how.settle] Runs after the swap, before the queue is played on top again.
   */
  #receive({ html, parsed }, { ahead = [], followed, settle } = {}) {
    const endChange = beginChange();
    const was = readStatus().version;
    this.#history?.read(parsed);
    const now = { ...this.#timeline.now, ...swapReply(html, ahead) };
    const { version, last, can } = readStatus();
    if (version === was) this.#timeline = { ...this.#timeline, now };
    else this.#timeline = followed?.(now) ?? this.#replayed(now) ?? startingAt(now, can);
    settle?.();
    this.#timeline = agreed(this.#timeline, can);
    // This moves a card only if the reply has upset a prediction.
    arrange(this.#prediction().timeline.now);
    endChange(this.idle ? last : undefined);
    statusArrived();
    this.dispatchEvent(new Event("update"));
  }
}
