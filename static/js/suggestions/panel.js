/** The suggestions under the board and their arrows, kept as the server last had them. */

import { parseMove, STOCK, WASTE } from "../play/layout.js";
import { all, one, within } from "../site/dom.js";

/** A finger's click comes a moment after it lifts. */
const CLICK_MS = 150;

/** Fires `change` when it has new contents, and when a press has ended. */
export class Panel extends EventTarget {
  element = one("#suggestions");
  /** Whether a finger or a button is down on the table, which must then stay as it is. */
  pressed = false;
  /** Whether the server has spoken since the page came, which may have been kept for days. */
  fresh = false;
  #page;
  #socket = one("#suggestion-socket");
  /** @type {HTMLElement | null} */
  #newest = null;
  #releasing = 0;
  #heard = new Set();

  /** @param {import("./main.js").Page} page */
  constructor(page) {
    super();
    this.#page = page;
    this.#watchPresses();
    this.#socket.addEventListener("htmx:wsBeforeMessage", (/** @type {any} */ event) => {
      event.preventDefault();
      this.receive(event.detail.message);
    });
    new ResizeObserver(() => this.draw()).observe(one("#stage"));
    styled().then(() => this.#connect());
  }

  /** The game's version that its contents are about. */
  get version() {
    return Number(this.element.dataset.for);
  }

  /** @param {string} html From the socket or a reply, which may overtake each other. */
  receive(html) {
    const sent = new DOMParser().parseFromString(html, "text/html").getElementById("suggestions");
    if (!sent || isOlder(sent, this.#newest ?? this.element)) return;
    this.#newest = sent;
    this.#update();
  }

  /** An arrow for each move that is on show. */
  draw() {
    const arrows = this.shown("[data-arrow]").map(({ dataset: { arrow, move = "" } }) => {
      const [card, pile] = parseMove(move);
      return [arrow, pile === STOCK ? [STOCK, WASTE] : [card, pile]];
    });
    this.#page.drawArrows(Object.fromEntries(arrows));
  }

  /** Read out the messages that were not on show before. An open dialog would hide them. */
  speak() {
    const heardBefore = this.#heard;
    this.#heard = new Set();
    for (const message of this.shown(".message")) {
      // biome-ignore lint/performance/useDomNodeTextContent: the styles choose among the words.
      const text = one("p", message).innerText.trim();
      this.#heard.add(text);
      if (heardBefore.has(text)) continue;
      const { behind } = message.dataset;
      if (behind && all("dialog[open]").length) this.#page.notify(behind);
      else this.#page.announce(text);
    }
  }

  /** @param {string} selector */
  shown(selector) {
    return all(selector, this.element).filter((each) => each.offsetParent);
  }

  #update() {
    if (this.pressed) return;
    if (this.#newest) {
      Idiomorph.morph(this.element, this.#newest);
      this.fresh = true;
    }
    this.#newest = null;
    if ("counts" in this.element.dataset) one("#assisted").hidden = false;
    this.dispatchEvent(new Event("change"));
  }

  /** A helper's page comes with its socket. */
  #connect() {
    if (!this.#socket.hasAttribute("ws-connect")) {
      this.#socket.setAttribute("ws-connect", `/ws${this.#page.address}/suggestions`);
      htmx.process(this.#socket);
    }
    this.#update();
  }

  #watchPresses() {
    // It may have been loaded in the middle of one.
    this.pressed = one("#stage").matches(":active, .dragging");
    const down = new Set();
    addEventListener("pointerdown", (event) => {
      if (event.isPrimary) down.clear();
      if (!within(event, "#table")) return;
      down.add(event.pointerId);
      clearTimeout(this.#releasing);
      this.pressed = true;
    });
    for (const end of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(end, (event) => {
        if (event instanceof PointerEvent) down.delete(event.pointerId);
        else down.clear();
        if (down.size || !this.pressed) return;
        clearTimeout(this.#releasing);
        this.#releasing = setTimeout(() => {
          this.pressed = false;
          this.#update();
        }, CLICK_MS);
      });
    }
  }
}

/**
 * @param {HTMLElement} a
 * @param {HTMLElement} b
 */
function isOlder({ dataset: a }, { dataset: b }) {
  return (Number(a.revision) - Number(b.revision) || Number(a.for) - Number(b.for)) < 0;
}

/** A page that began with no helper came without the styles. */
async function styled() {
  const { href } = new URL("../../css/suggestions/suggestions.css", import.meta.url);
  if (all("link").some((link) => /** @type {HTMLLinkElement} */ (link).href === href)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  await new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve }));
}

/** @param {string} html A refusal. */
export function noticeIn(html) {
  const reply = new DOMParser().parseFromString(html, "text/html");
  return reply.getElementById("notice")?.textContent ?? "";
}
