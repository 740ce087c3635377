import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SOURCE = readFileSync(new URL("../../static/js/push/worker.js", import.meta.url), "utf8");
const origin = "https://yukon.test";

/** Starts the worker, hands it one event, and waits for it to finish. */
async function dispatch(type, event, scope, fetch) {
  const listeners = {};
  const addEventListener = (name, heard) => Object.assign(listeners, { [name]: heard });
  const self = { ...scope, addEventListener };
  runInNewContext(SOURCE, { self, origin, fetch, URL, URLSearchParams });
  await new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
}

async function tap(address, open) {
  const done = [];
  const windows = open.map((path) => ({ url: origin + path, focus: () => done.push(path) }));
  const clients = { matchAll: async () => windows, openWindow: (url) => done.push(`new ${url}`) };
  const notification = { data: address, close: () => done.push("closed") };
  await dispatch("notificationclick", { notification }, { clients });
  return done;
}

test("a tap turns to the window that shows its page", async () => {
  assert.deepEqual(await tap("/race/a", ["/game/b", "/race/a"]), ["closed", "/race/a"]);
});

test("a tap leaves a window with another page alone", async () => {
  assert.deepEqual(await tap("/race/a", ["/game/b"]), ["closed", `new ${origin}/race/a`]);
});

test("a browser that changes its subscription tells the site, with no page open", async () => {
  const posted = [];
  const fetch = async (url, options) => {
    if (options) posted.push(`${url} ${options.body}`);
    return { json: () => ({ key: "K", token: "T" }) };
  };
  const subscribe = ({ applicationServerKey }) => ({
    toJSON: () => ({ endpoint: `for${applicationServerKey}`, keys: { p256dh: "P", auth: "A" } }),
  });
  await dispatch(
    "pushsubscriptionchange",
    {},
    { registration: { pushManager: { subscribe } } },
    fetch,
  );
  assert.deepEqual(posted, ["/notifications endpoint=forK&p256dh=P&auth=A&csrfmiddlewaretoken=T"]);
});
