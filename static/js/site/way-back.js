/** Being called away from a page: where it was and what was typed in it wait for the return. */

import { currentAddress } from "./address.js";
import { all } from "./dom.js";
import { keep, recall } from "./storage.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const KEY = "way back";
const NOT_KEPT = "[type=hidden], [type=password], [type=file], [readonly], [autocomplete=off]";

/** @returns {Field[]} */
const fields = () => /** @type {any} */ (all(`main :is(input, textarea, select):not(${NOT_KEPT})`));

/** @param {Field} field */
const isSwitch = (field) => ["checkbox", "radio"].includes(field.type);

/** @param {Field} field */
const nameOf = (field) => `${field.name} ${isSwitch(field) ? field.value : ""}`;

/** @param {Field} field */
const propertyOf = (field) => (isSwitch(field) ? "checked" : "value");

export function keepWayBack() {
  const typed = fields().map((each) => [nameOf(each), Reflect.get(each, propertyOf(each))]);
  keep("sessionStorage", KEY, { address: currentAddress(), typed: Object.fromEntries(typed) });
}

/** @returns {string | undefined} */
export const wayBack = () => recall("sessionStorage", KEY)?.address;

if (wayBack() === currentAddress()) {
  const { typed } = recall("sessionStorage", KEY);
  for (const field of fields().filter((each) => nameOf(each) in typed)) {
    Reflect.set(field, propertyOf(field), typed[nameOf(field)]);
  }
  keep("sessionStorage", KEY, null);
}
