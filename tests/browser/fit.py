"""Whether a page or its open dialog fits the window."""

WIDEST_NAME = "W" * 24

# Text and controls that stick out of the window or their sheet, or out of a box that clips them.
_CUT_OFF = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const found = new Set();
  const name = (e) => `${e.localName}.${e.className} ${e.textContent.trim().slice(0, 30)}`;
  if (document.documentElement.scrollWidth > innerWidth) found.add("the page scrolls sideways");
  for (const element of root.querySelectorAll("*")) {
    if (!element.checkVisibility() || element.closest(".unseen, .stage, svg, .typed")) continue;
    const range = document.createRange();
    const boxes = [...element.childNodes].filter((node) => node.data?.trim()).map((node) => {
      range.selectNode(node);
      return range.getBoundingClientRect();
    });
    if (element.matches("button, input, textarea")) boxes.push(element.getBoundingClientRect());
    for (let outer = element; outer; outer = outer.parentElement) {
      const { overflowX, textOverflow } = getComputedStyle(outer);
      // A name may end in an ellipsis, so long as some of it shows.
      if (textOverflow === "ellipsis" && outer.clientWidth > 24) break;
      const holds = outer.matches("html, .sheet, .button, .tool, .status p");
      if (overflowX === "visible" && !holds) continue;
      const { left, right } = outer.getBoundingClientRect();
      if (boxes.some((box) => box.width && (box.left < left - 1 || box.right > right + 1))) {
        found.add(name(element));
      }
      if (outer === root && root.open) break;
    }
  }
  return [...found];
}"""

# Text under 16 px, and controls under 48 px. Links in running text and the cards are let off.
_TOO_SMALL = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const found = new Set();
  const name = (e) => `${e.parentElement.className} > ${e.localName}.${e.getAttribute("class")}`;
  const hasText = (element) => [...element.childNodes].some((node) => node.data?.trim());
  for (const element of root.querySelectorAll("*")) {
    if (!element.checkVisibility() || element.closest(".unseen, .typed, title")) continue;
    const { fontSize, display } = getComputedStyle(element);
    const size = parseFloat(fontSize) * (element.getScreenCTM?.().a ?? 1);
    if (hasText(element) && size < 15.95) found.add(`${name(element)}: text of ${size}`);
    if (!element.matches("a[href], button, input, select, textarea, summary")) continue;
    if (display === "inline" && hasText(element.parentElement)) continue;
    const target = element.matches("[type=checkbox], [type=radio]") && element.closest("label");
    const { width, height } = (target || element).getBoundingClientRect();
    if (Math.min(width, height) < 47.5) found.add(`${name(element)}: ${width} by ${height}`);
  }
  return [...found];
}"""
_GOLD = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isGold = (button) => getComputedStyle(button).boxShadow.includes("inset");
  const shown = [...root.querySelectorAll(".button")].filter((each) => each.checkVisibility());
  return shown.filter(isGold).map((button) => button.textContent.trim());
}"""
# As a wordier language would: each word of a label grows by half, once.
_LENGTHEN = """() => {
  const labels = "button, .button, label, nav a, summary, th, dt, .status p, .badge";
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  window.lengthened ??= new WeakSet();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (lengthened.has(node)) continue;
    lengthened.add(node);
    if (!node.parentElement.closest(labels) || node.parentElement.closest("bdi")) continue;
    node.data = node.data.replace(/[a-z]{3,}/gi, (word) => word + word.slice(-word.length / 2));
  }
}"""


def too_small(person):
    return person.page.evaluate(_TOO_SMALL)


def lengthen_labels(person):
    person.page.evaluate(_LENGTHEN)


def cut_off(person):
    return person.page.evaluate(_CUT_OFF)


def gold_buttons(person):
    """The labels of those that show. A page or dialog has one obvious action, or none."""
    return set(person.page.evaluate(_GOLD))
