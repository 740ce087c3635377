/** Messages in the page's language. Django's catalogue comes before any module; English has none. */

/** @typedef {Record<string, string | number>} Values */

export const language = globalThis.document?.documentElement.lang || "en";
const catalogue = /** @type {any} */ (globalThis).django;

/** @param {number} number */
export const grouped = (number) =>
  // The first use of `Intl` takes a slow phone many milliseconds.
  (Math.abs(number) < 1000 ? String(number) : number.toLocaleString(language)).replace("-", "−");

/**
 * A value that begins the message gets a capital, as "the Ace" must.
 * @param {string} text
 * @param {Values} values
 */
function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name, at) => {
    const value = values[name];
    if (typeof value === "number") return grouped(value);
    return at ? value : value.charAt(0).toUpperCase() + value.slice(1);
  });
}

/**
 * @param {string} message
 * @param {Values} [values]
 */
export function gettext(message, values = {}) {
  return filled(catalogue?.gettext(message) ?? message, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count It also fills `{count}`.
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const text = catalogue?.ngettext(one, many, count) ?? (count === 1 ? one : many);
  return filled(text, { count, ...values });
}

/** @param {string[]} choices */
export function either(choices) {
  return new Intl.ListFormat(language, { type: "disjunction" }).format(choices);
}
