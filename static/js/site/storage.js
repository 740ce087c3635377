/** The browser's storage, which may be full or forbidden. A page works on without it. */

/** @typedef {"localStorage" | "sessionStorage"} Store Named, because merely reading one can throw. */

/**
 * @param {Store} store
 * @param {string} key
 * @param {unknown} value Null forgets the key.
 * @returns {boolean} Whether that worked.
 */
export function keep(store, key, value) {
  try {
    if (value === null) window[store].removeItem(`yukon ${key}`);
    else window[store].setItem(`yukon ${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Store} store
 * @param {string} key
 */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(`yukon ${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * What follows `prefix` in each key that starts with it.
 * @param {Store} store
 * @param {string} prefix
 */
export function keptKeys(store, prefix) {
  try {
    const keys = Object.keys(window[store]).filter((key) => key.startsWith(`yukon ${prefix}`));
    return keys.map((key) => key.slice(`yukon ${prefix}`.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {(value: any) => void} listener Hears what another tab puts in `localStorage`.
 */
export function whenKept(key, listener) {
  addEventListener("storage", (event) => {
    if (event.key === `yukon ${key}`) listener(JSON.parse(event.newValue ?? "null"));
  });
}
