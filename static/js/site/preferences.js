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

document.querySelector("#preferences")?.addEventListener("shown", ({ currentTarget }) => {
  const chosen = new FormData(/** @type {HTMLFormElement} */ (currentTarget));
  root.dataset.theme = String(chosen.get("theme"));
  root.dataset.prefers = [...chosen.keys()].filter((key) => chosen.get(key) === "on").join(" ");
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
