import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SOURCE = readFileSync(new URL("../../static/js/offline/worker.js", import.meta.url), "utf8");
const origin = "https://yukon.test";
const fromTheSite = () => new Response("", { headers: { Yukon: "1" } });

/** Sends a form. The server gives so many signs of life, and then its reply if it `answers`. */
async function send({ signs, answers }) {
  const [listeners, told] = [{}, []];
  const clients = { matchAll: async () => [{ postMessage: (word) => told.push(word) }] };
  const addEventListener = (name, heard) => Object.assign(listeners, { [name]: heard });
  let [left, answer] = [signs, null];
  const fetch = (asked) =>
    new Promise((resolve) => {
      if (asked.method) answer = resolve;
      else if (left-- > 0) resolve(fromTheSite());
      else if (answers) answer(fromTheSite());
    });
  const setTimeout = (action) => setImmediate(action);
  const self = { clients, addEventListener };
  runInNewContext(SOURCE, { self, origin, fetch, setTimeout, URL, Response });
  const headers = new Headers({ "Content-Type": "application/x-www-form-urlencoded" });
  const url = `${origin}/solve`;
  const request = { method: "POST", mode: "navigate", url, headers, referrer: url };
  const { status } = await new Promise((respondWith) => listeners.fetch({ request, respondWith }));
  return [status, told];
}

test("a slow reply is waited for while the server gives signs of life", async () => {
  assert.deepEqual(await send({ signs: 3, answers: true }), [200, []]);
});

test("a form stays on its page, which is told, even if the server falls silent late", async () => {
  assert.deepEqual(await send({ signs: 3, answers: false }), [204, ["unsent"]]);
});
