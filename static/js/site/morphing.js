/**
 * Whatever a socket sends is morphed into the page: elements that did not change stay, and with
 * them the focus, a selection and an open `details`. Give each row of a list an id, so that it
 * moves with its contents.
 */

import { within } from "./dom.js";

/** A finger's click comes a moment after it lifts. */
const CLICK_MS = 400;

/** @type {Element | null} */
let pressed = null;
let releasing = 0;
/** @type {[Element, Element][]} What arrived during the press, in order. */
const held = [];

htmx.defineExtension("morph", {
  /** @type {(html: string, xhr: XMLHttpRequest | null) => string} */
  transformResponse: (html, xhr) =>
    xhr ? html : html.replaceAll('hx-swap-oob="true"', 'hx-swap-oob="morph"'),

  isInlineSwap: (/** @type {string} */ style) => style === "morph",

  /** @type {(style: string, target: Element, partial: any, settling: {elts: Node[]}) => boolean} */
  handleSwap(style, target, partial, settling) {
    if (style !== "morph") return false;
    // A row that moved between press and release would lose the click, or hand it to another.
    if (target.contains(pressed) || held.some(([each]) => each.contains(target))) {
      held.push([target, partial.firstElementChild]);
    } else {
      morph(target, partial.firstElementChild);
      settling.elts.push(target);
    }
    return true;
  },
});

/**
 * @param {Element} target
 * @param {Element} fresh
 */
function morph(target, fresh) {
  const focused = document.activeElement;
  /** @type {(name: string, element: Element) => boolean} */
  const beforeAttributeUpdated = (name, element) => name !== "open" || !element.matches("details");
  Idiomorph.morph(target, fresh, {
    ignoreActiveValue: true,
    callbacks: { beforeAttributeUpdated },
  });
  htmx.process(target);
  // Most browsers drop the focus of an element that is moved.
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/** @param {number} ms */
function releaseAfter(ms) {
  clearTimeout(releasing);
  releasing = setTimeout(() => {
    pressed = null;
    for (const [{ id }, fresh] of held.splice(0)) {
      const target = document.getElementById(id);
      if (target) morph(target, fresh);
    }
  }, ms);
}

addEventListener("pointerdown", (event) => {
  pressed = within(event, "a, button, input, label, summary");
  if (pressed) clearTimeout(releasing);
});
addEventListener("pointerup", () => releaseAfter(CLICK_MS));
for (const end of ["click", "pointercancel", "contextmenu", "blur"]) {
  addEventListener(end, () => releaseAfter(0));
}
