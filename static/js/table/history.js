/** What a packed game's table knows of its history: from its page, replies and other tabs. */

import { historyIn, lastConfirmed } from "../outbox/confirmed.js";

export class History {
  #address;
  #own = historyIn(document);

  /** @param {string} address */
  constructor(address) {
    this.#address = address;
  }

  get entries() {
    return { ...lastConfirmed(this.#address)?.entries, ...this.#own.entries };
  }

  get ids() {
    return { ...lastConfirmed(this.#address)?.ids, ...this.#own.ids };
  }

  /** @param {Document} reply One with the whole board has the whole history too. */
  read(reply) {
    const { entries, ids } = historyIn(reply);
    Object.assign(this.#own.entries, entries);
    Object.assign(this.#own.ids, ids);
  }

  /** @param {import("../outbox/outbox.js").Command} command The game has taken it. */
  add({ id, version, move }) {
    this.#own.entries[version] = move;
    this.#own.ids[version] = id;
  }
}
