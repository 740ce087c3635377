/** As much of a browser as `site/storage.js` and the queue need. */

import { webcrypto } from "node:crypto";

globalThis.crypto ??= webcrypto;

/** Start with these items in `localStorage`. The map that is returned follows every change. */
export function storageWith(items = {}) {
  const stored = new Map(Object.entries(items));
  globalThis.window = {
    localStorage: {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => stored.set(key, value),
      removeItem: (key) => stored.delete(key),
    },
  };
  return stored;
}

export function forbidStorage() {
  globalThis.window = {
    get localStorage() {
      throw new Error("SecurityError");
    },
  };
}
