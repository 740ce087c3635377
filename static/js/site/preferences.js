/** Preferences take effect at once; `settings.js` saves them. */

import { LOOKS, showLooks } from "./looks.js";

const root = document.documentElement;

/** @param {string} name */
export function prefers(name) {
  return (root.dataset.prefers ?? "").split(" ").includes(name);
}

/** @param {string} name It is switched on and saved, as if in the menu. */
export function switchOn(name) {
  const input = document.querySelector(`#menu input[name="${name}"]`);
  if (!(input instanceof HTMLInputElement)) return;
  input.checked = true;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

// Every page has this form, which hears of all the preferences, whichever form changed them.
document.querySelector("#menu [data-settings]")?.addEventListener("shown", (event) => {
  const values = /** @type {CustomEvent} */ (event).detail;
  const named = new Set([...(root.dataset.prefers ?? "").split(" "), ...Object.keys(values)]);
  const on = [...named].filter((name) => name && (values[name] ?? "on") === "on");
  root.dataset.prefers = on.sort().join(" ");
  root.dataset.letters = prefers("english_letters") ? "JQK" : root.dataset.ownLetters;
  for (const look of LOOKS) root.dataset[look] = values[look] ?? root.dataset[look];
  showLooks();
  document.dispatchEvent(new Event("preferences"));
});
