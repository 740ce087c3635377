/** Picking a table's cards. The text field stays the one thing that the form sends. */

import { all, one, within } from "../../site/dom.js";
import { announce } from "../../site/notices.js";
import { gettext } from "../../site/words.js";
import { add, BACK, draftOf, newDraft, remove, textOf } from "./draft.js";

/** Escaping can make a text nine times as long, and the server takes about 1 MB. */
const LONGEST_ESCAPED = 100_000;

const picker = /** @type {HTMLDetailsElement} */ (one("#picker"));
const field = /** @type {HTMLTextAreaElement} */ (one("textarea[name=game]"));
/** Whether the field's text came from here, so that an error speaks of cards and not of lines. */
const picked = /** @type {HTMLInputElement} */ (one("input[name=picked]"));
const piles = /** @type {HTMLInputElement[]} */ (all("input", picker));
const picks = /** @type {HTMLButtonElement[]} */ (all(".deck .pick", picker));
let draft = newDraft(true);

/** @type {Record<string, (pile: string) => string>} Each gives the pile to go on with. */
const EDITS = {
  remove: (pile) => remove(draft, pile),
  back: (pile) => add(draft, pile, BACK),
  empty: () => startOver(false),
  fresh: () => startOver(true),
};

/** @param {boolean} fresh */
function startOver(fresh) {
  draft = newDraft(fresh);
  return "1";
}

/** @param {string} card */
function picture(card) {
  const face = document.createElement("span");
  face.dataset.pick = card;
  face.textContent = picks.find((pick) => pick.dataset.pick === card)?.textContent ?? "";
  return face;
}

/** @param {string} chosen */
function show(chosen) {
  const used = piles.flatMap((pile) => draft[pile.value]);
  for (const pick of picks) pick.ariaDisabled = String(used.includes(pick.dataset.pick ?? ""));
  for (const pile of piles) {
    pile.checked = pile.value === chosen;
    pile.parentElement?.lastElementChild?.replaceChildren(...draft[pile.value].map(picture));
  }
}

function readField() {
  draft = draftOf(field.value) ?? newDraft(true);
  show("1");
}

picker.addEventListener("click", (event) => {
  const button = within(event, "button");
  if (!button || button.ariaDisabled === "true") return;
  const { pick, edit = "" } = button.dataset;
  const pile = piles.find((each) => each.checked)?.value ?? "1";
  const hasStock = all("[data-stock]:checked").length > 0;
  const next = pick ? add(draft, pile, pick, hasStock) : EDITS[edit](pile);
  field.value = textOf(draft);
  picked.value = "yes";
  show(next);
  if (next !== pile) announce(gettext("Column {number}.", { number: next }));
});
field.addEventListener("input", () => {
  picked.value = "";
  readField();
});
// The service worker keeps a page whose form went unsent, but it leaves uploads to the browser.
field.form?.addEventListener("submit", () => {
  const form = /** @type {HTMLFormElement} */ (field.form);
  const isUpload = form.file.files.length > 0 || field.value.length > LONGEST_ESCAPED;
  form.enctype = isUpload ? "multipart/form-data" : "application/x-www-form-urlencoded";
});
// Back fills the field in again only after scripts have run.
addEventListener("pageshow", () => {
  readField();
  picker.open = field.value ? !!draftOf(field.value) : matchMedia("(pointer: coarse)").matches;
});
