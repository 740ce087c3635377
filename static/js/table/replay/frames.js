/** The replay's frames. The page gives each as the piles that changed; here they are whole. */

import { one } from "../../site/dom.js";

/** @typedef {import("../../play/layout.js").Layout} Layout */
/** @typedef {{entry: string, say: string, moves: number, ms: number}} Counters */

/** @type {(Counters & {piles: Record<string, [number, ...string[]]>})[]} */
const script = JSON.parse(one("#frames").textContent ?? "");

/** @type {Layout} */
let layout = {};

export const frames = script.map(({ piles, ...counters }) => {
  layout = { ...layout };
  for (const [name, [down, ...cards]] of Object.entries(piles)) layout[name] = { down, cards };
  return { ...counters, layout };
});
