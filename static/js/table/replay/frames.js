/** A replay's frames. The server gives each as the piles that changed; here they are whole. */

/** @typedef {import("../../play/layout.js").Layout} Layout */
/** @typedef {{entry: string, say: string, moves: number, ms: number}} Counters */

/** @param {(Counters & {piles: Record<string, [number, ...string[]]>})[]} script */
export function framesOf(script) {
  /** @type {Layout} */
  let layout = {};
  return script.map(({ piles, ...counters }) => {
    layout = { ...layout };
    for (const [name, [down, ...cards]] of Object.entries(piles)) layout[name] = { down, cards };
    return { ...counters, layout };
  });
}

/** @param {Element} link One such as `?move=3`. */
export const frameOf = (link) =>
  Number(new URLSearchParams(link.getAttribute("href") ?? "").get("move"));
