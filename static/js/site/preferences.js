/** Preferences take effect at once; `settings.js` saves them. */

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
  const { theme = root.dataset.theme, ...switches } = /** @type {CustomEvent} */ (event).detail;
  const named = new Set([...(root.dataset.prefers ?? "").split(" "), ...Object.keys(switches)]);
  const on = [...named].filter((name) => name && (switches[name] ?? "on") === "on");
  Object.assign(root.dataset, { theme, prefers: on.sort().join(" ") });
  showLetters();
  document.dispatchEvent(new Event("preferences"));
});

/** Those on Jack, Queen and King. */
function showLetters() {
  const letters = prefers("english_letters") ? "JQK" : (root.dataset.ownLetters ?? "");
  root.dataset.letters = letters;
  for (const [n, rank] of [..."JQK"].entries()) {
    document.querySelector(`#n${rank}`)?.setAttribute("href", `#l${letters[n]}`);
  }
}
