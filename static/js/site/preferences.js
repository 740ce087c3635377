/** Preferences take effect at once; `settings.js` saves them. */

const root = document.documentElement;

/** @param {string} name */
export function prefers(name) {
  return (root.dataset.prefers ?? "").split(" ").includes(name);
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
