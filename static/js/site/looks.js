/** Styles show most looks, by the root's `data-theme` and the like. This does what they cannot. */

/** The preferences that are a choice among several. */
export const LOOKS = ["theme", "deck", "back", "celebration", "picture"];

const root = document.documentElement;

/** @param {string} path Within `static`, which is two folders up from here and from the bundle. */
const staticFile = (path) => new URL(`../../${path}`, import.meta.url).href;

/**
 * @param {string} name A module in `js/looks`, which the bundle leaves out.
 * @returns {Promise<any>} Nothing, if it cannot be fetched.
 */
export const loadLook = (name) => import(staticFile(`js/looks/${name}.js`)).catch(() => {});

export async function showLooks() {
  showLetters();
  showPicture();
  colourTheBrowser();
  const { deck } = root.dataset;
  const outdated = () => document.querySelector(`.sprite[data-deck]:not([data-deck="${deck}"])`);
  if (!outdated()) return;
  // With no connection, the cards stay as they are until it is back.
  const svg = await fetch(staticFile(`decks/${deck}.svg`))
    .then((response) => response.text())
    .catch(() => "");
  const sprite = new DOMParser().parseFromString(svg, "text/html").querySelector("[data-deck]");
  if (!sprite?.matches(".sprite") || root.dataset.deck !== deck) return;
  outdated()?.replaceWith(sprite);
  showLetters();
}

/** The player's own, wherever their name is a link. */
function showPicture() {
  const { visitor, picture } = root.dataset;
  for (const link of document.querySelectorAll(`a.player[href$="/${visitor}"]`)) {
    link.querySelector(".portrait")?.remove();
    const src = staticFile(`img/players/${picture}.svg`);
    if (picture !== "no_picture")
      link.prepend(Object.assign(new Image(), { className: "portrait", alt: "", src }));
  }
}

/** The page's own colours for the browser's bar are those of the automatic table. */
const automatic = new Map(
  [...document.querySelectorAll("meta[name=theme-color]")].map((meta) => [
    meta,
    meta.getAttribute("content") ?? "",
  ]),
);

function colourTheBrowser() {
  const chosen =
    root.dataset.theme !== "system" && getComputedStyle(root).getPropertyValue("--bar");
  for (const [meta, colour] of automatic) meta.setAttribute("content", chosen || colour);
}

/** Those on Jack, Queen and King, in the page's deck and in any samples. */
function showLetters() {
  for (const [n, rank] of [..."JQK"].entries()) {
    for (const use of document.querySelectorAll(`.sprite use[id$="n${rank}"]`)) {
      use.setAttribute("href", `#${use.id.slice(0, -2)}l${root.dataset.letters?.[n]}`);
    }
  }
}

colourTheBrowser();
addEventListener("online", showLooks);
