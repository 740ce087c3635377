/** As much of a browser as `site/storage.js` and the outbox need. */

import { webcrypto } from "node:crypto";

globalThis.crypto ??= webcrypto;

/** Start with these items in `localStorage`. The map that is returned follows every change. */
export function storageWith(items = {}) {
  const stored = new Map(Object.entries(items));
  const methods = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  };
  globalThis.window = {
    localStorage: new Proxy(methods, {
      ownKeys: () => [...stored.keys()],
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    }),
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
