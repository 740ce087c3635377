/** The service worker's part in notifications. It is served after `offline/worker.js`, as one file. */

const scope = /** @type {any} */ (self);

scope.addEventListener("push", (/** @type {any} */ event) => {
  const { body, address, tag, lang, icon } = event.data.json();
  const options = { body, tag, lang, icon, data: address, renotify: true };
  event.waitUntil(scope.registration.showNotification("Yukon", options));
});

scope.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(goTo(new URL(event.notification.data, origin).href));
});

scope.addEventListener("pushsubscriptionchange", (/** @type {any} */ event) => {
  event.waitUntil(subscribeAgain());
});

/** @param {string} address A window on another page may hold a game, and is left as it is. */
async function goTo(address) {
  const windows = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = windows.find((/** @type {{url: string}} */ { url }) => url === address);
  return there ? there.focus() : scope.clients.openWindow(address);
}

/** If it fails, the next page does it. */
async function subscribeAgain() {
  const { key, token } = await (await fetch("/notifications/key")).json();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const { endpoint, keys } = (await scope.registration.pushManager.subscribe(options)).toJSON();
  const body = new URLSearchParams({ endpoint, ...keys, csrfmiddlewaretoken: token });
  await fetch("/notifications", { method: "POST", body });
}
