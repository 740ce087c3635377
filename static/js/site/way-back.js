/** A page that goes without being asked to: where it was and what was typed wait for the return. */

import { currentAddress } from "./address.js";
import { all } from "./dom.js";
import { isMadeFor } from "./made-for.js";
import { keep, recall } from "./storage.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const KEY = "way back";
const RELOADING = "reloading";
const NOT_KEPT = "[type=hidden], [type=password], [type=file], [readonly], [autocomplete=off]";

/** @returns {Field[]} */
const fields = () => /** @type {any} */ (all(`main :is(input, textarea, select):not(${NOT_KEPT})`));

/** @param {Field} field */
const isSwitch = (field) => ["checkbox", "radio"].includes(field.type);

/** @param {Field} field */
const nameOf = (field) => `${field.name} ${isSwitch(field) ? field.value : ""}`;

/** @param {Field} field */
const propertyOf = (field) => (isSwitch(field) ? "checked" : "value");

/** @param {string} key @param {Field[]} kept */
function keepFields(key, kept) {
  const typed = kept.map((each) => [nameOf(each), Reflect.get(each, propertyOf(each))]);
  const focus = kept.filter((each) => each === document.activeElement).map(nameOf)[0];
  keep("sessionStorage", key, {
    address: currentAddress(),
    typed: Object.fromEntries(typed),
    focus,
    typist: document.documentElement.dataset.visitor,
  });
}

export const keepWayBack = () => keepFields(KEY, fields());

/** Only what was typed: all else is for the new page to say. */
export function keepForReloading() {
  const typedIn = fields().filter(
    (each) => "defaultValue" in each && each.value !== each.defaultValue,
  );
  if (typedIn.length) keepFields(RELOADING, typedIn);
}

/** @returns {string | undefined} */
export const wayBack = () => recall("sessionStorage", KEY)?.address;

for (const key of [KEY, RELOADING]) {
  const { address, typed, focus, typist = "" } = recall("sessionStorage", key) ?? {};
  if (address !== currentAddress()) continue;
  // The page may have gone because its player did.
  const isTheirs = isMadeFor(document, typist);
  for (const field of fields().filter((each) => isTheirs && nameOf(each) in typed)) {
    Reflect.set(field, propertyOf(field), typed[nameOf(field)]);
    if (nameOf(field) === focus) field.focus();
  }
  keep("sessionStorage", key, null);
}
keep("sessionStorage", RELOADING, null);
