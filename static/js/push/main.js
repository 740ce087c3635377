/**
 * Notifications are off for most, so this is all that the bundle holds of them. The rest is fetched
 * when it is wanted. It cannot import the bundle's modules, and is handed what it needs.
 */

import { notify } from "../site/notices.js";
import { request } from "../site/requests.js";
import { recall } from "../site/storage.js";
import { isCurrent } from "../site/visitor.js";
import { gettext } from "../site/words.js";

const page = {
  notify,
  request,
  words: {
    on: gettext("Notifications are on. You can change them in Settings."),
    saved: gettext("Saved."),
    refused: gettext("The browser did not allow notifications."),
    unable: gettext("This browser could not turn notifications on."),
    away: gettext("The server did not answer. Try again in a moment."),
  },
};
/** @typedef {typeof page} Page */

const chosen = recall("localStorage", "notifications")?.choices;
const wanted =
  chosen || document.querySelector(`#push-choices${chosen === "" ? "" : ", #push-offer"}`);
if (wanted && isCurrent) {
  // The same way leads there from the bundle and from this file.
  import(new URL("../../js/push/choosing.js", import.meta.url).href).then(
    (choosing) => choosing.start(page),
    () => {},
  );
}
