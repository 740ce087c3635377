/**
 * Forms marked `data-settings` save each change by themselves, and send only what changed. A change
 * is kept in the browser, and shown on every page and tab, until the server has it.
 */

import { all, within } from "./dom.js";
import { notify, post } from "./notices.js";
import { loadAgain } from "./reloading.js";
import { delivered } from "./requests.js";
import { keep, recall, whenKept } from "./storage.js";
// It forgets the changes of a player who has left.
import "./visitor.js";
import { gettext } from "./words.js";

/** @typedef {Record<string, string>} Values A switch is `on` or `off`. */

const KEY = "settings";
const WAITING = gettext("No connection: your settings will be saved when it is back.");

/** @type {Record<string, Values>} By the address that they go to. */
let unsaved = recall("localStorage", KEY) ?? {};
let sending = false;

/**
 * @param {string} url
 * @param {Values} values
 */
function show(url, values) {
  for (const form of all(`form[data-settings][action="${url}"]`)) {
    for (const input of /** @type {HTMLInputElement[]} */ (all("input", form))) {
      if (input.name in values) input.checked = input.value === values[input.name];
    }
    form.dispatchEvent(new CustomEvent("shown", { detail: values }));
  }
}

function showUnsaved() {
  for (const [url, values] of Object.entries(unsaved)) show(url, values);
}

/**
 * @param {string} url
 * @param {Values} values
 */
function setUnsaved(url, values) {
  unsaved[url] = values;
  if (!Object.keys(values).length) delete unsaved[url];
  keep("localStorage", KEY, Object.keys(unsaved).length ? unsaved : null);
}

/**
 * @param {string} url
 * @param {Values} values
 */
function change(url, values) {
  setUnsaved(url, { ...unsaved[url], ...values });
  showUnsaved();
  send();
}

async function send() {
  if (sending) return;
  sending = true;
  for (let url = Object.keys(unsaved)[0]; url; url = Object.keys(unsaved)[0]) await save(url);
  sending = false;
}

/** @param {string} url */
async function save(url) {
  /** @type {Values} */
  let sent = {};
  let waited = false;
  const { status, html } = await delivered(url, {
    values() {
      // Another tab may have sent it meanwhile, or changed it again.
      sent = unsaved[url] ?? {};
      return { ...sent, only: Object.keys(sent).join(" ") };
    },
    failed() {
      // An open dialog hides the standing message, and takes only the notice along.
      if (!waited && document.querySelector("dialog[open]")) notify(WAITING);
      else post("unsaved", WAITING);
      waited = true;
    },
  });
  const since = Object.entries(unsaved[url] ?? {}).filter(([name, value]) => sent[name] !== value);
  setUnsaved(url, Object.fromEntries(since));
  post("unsaved", "");
  if (!Object.keys(sent).length) return;
  if (status !== 200)
    return notify(gettext("That setting was not saved. Reload the page, and try again."));
  show(url, { ...JSON.parse(html).stored, ...unsaved[url] });
  for (const form of all(`form[action="${url}"]`)) form.dispatchEvent(new Event("saved"));
  if (waited || document.querySelector(`[data-settings="say"][action="${url}"]`))
    notify(gettext("Saved."));
}

document.addEventListener("change", (event) => {
  const url = within(event, "form[data-settings]")?.getAttribute("action");
  const { name, value, checked } = /** @type {HTMLInputElement} */ (event.target);
  if (url) change(url, { [name]: checked ? value : "off" });
});

// A language waits for its button, since the page then loads again.
const language = /** @type {HTMLFormElement | null} */ (document.querySelector("#language"));
language?.addEventListener("submit", (event) => {
  event.preventDefault();
  change(language.getAttribute("action") ?? "", { language: language.language.value });
});
language?.addEventListener("saved", () => loadAgain());

// Another tab's change, which that tab is sending.
whenKept(KEY, (theirs) => {
  unsaved = recall("localStorage", KEY) ?? {};
  for (const [url, values] of Object.entries(theirs ?? {})) show(url, values);
});

addEventListener("online", send);
showUnsaved();
send();
