"""Whether a page or its open dialog fits the window."""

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


def cut_off(person):
    return person.page.evaluate(_CUT_OFF)
