/**
 * Telling the player things. All of it shows in `#messages`, which takes room of its own and covers
 * nothing. One live region speaks to screen readers.
 */

import { all, one } from "./dom.js";
import { gettext } from "./words.js";

const messages = one("#messages");
const notices = one("#notices");
const announcer = one("#announcer");
let fading = 0;

/** @param {string} text */
export function announce(text) {
  // A new node each time, so that the same words twice are read twice.
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (announcer.children.length > 4) announcer.firstElementChild?.remove();
}

/** @param {string} text Shown and announced. Empty text clears the notice. */
export function notify(text) {
  const notice = one("#notice");
  notice.textContent = text;
  clearTimeout(fading);
  post("offer", "");
  if (!text) return;
  // An open dialog covers the page and makes it inert, so both go along into the dialog.
  const dialog = document.querySelector("dialog[open]");
  if (dialog) dialog.append(notices, announcer);
  else comeBack();
  notice.scrollIntoView({ block: "nearest" });
  announce(text);
  // Beside cards in play it stays until the next move, lest they shift as a finger aims at them.
  if (notice.closest('[data-mode="play"], [data-mode="lesson"]')) return;
  fading = setTimeout(() => notify(""), 2500 + 45 * text.length);
}

/**
 * A message that stands until it is closed, replaced or withdrawn.
 * @param {string} topic Each topic has one message.
 * @param {string} text Empty text withdraws it.
 * @param {{href: string, label: string}} [link]
 * @returns {HTMLElement | undefined} The message, if it is new.
 */
export function post(topic, text, link) {
  const earlier = all("[data-topic]", messages).find((each) => each.dataset.topic === topic);
  if (earlier?.querySelector("p")?.textContent === text) return;
  earlier?.remove();
  if (!text) return;
  const blank = /** @type {HTMLTemplateElement} */ (one("#blank-message")).content;
  const message = /** @type {HTMLElement} */ (one(".message", blank).cloneNode(true));
  message.dataset.topic = topic;
  one("p", message).textContent = text;
  if (link) Object.assign(one("a", message), { href: link.href, textContent: link.label });
  else one("a", message).remove();
  one("button", message).addEventListener("click", () => message.setAttribute("hidden", ""));
  messages.prepend(message);
  announce(text);
  return message;
}

/**
 * A notice with a button. It stays until it is answered, or until the next notice or move.
 * @param {string} text
 * @param {{label: string, accept: () => void, decline: () => void}} answers
 */
export function offer(text, { label, accept, decline }) {
  if (messages.querySelector('[data-topic="offer"] p')?.textContent === text) return;
  notify("");
  post("offer", text);
  const message = one('[data-topic="offer"]', messages);
  const button = document.createElement("button");
  button.classList.add("button", "small", "primary");
  button.textContent = label;
  button.addEventListener("click", accept);
  one(".dismiss", message).addEventListener("click", decline);
  one("p", message).after(button);
  // It may appear under the finger that caused it, whose click is still to come.
  let pressed = false;
  message.addEventListener("pointerdown", () => (pressed = true));
  message.addEventListener(
    "click",
    (event) => event.detail && !pressed && event.stopPropagation(),
    true,
  );
}

function comeBack() {
  if (notices.parentElement === messages) return;
  messages.append(notices);
  document.body.append(announcer);
}

/** @param {Event} event A dialog is closed, or about to be replaced. */
function leaveDialog({ target }) {
  if (!(target instanceof HTMLDialogElement && target.contains(notices))) return;
  notify("");
  comeBack();
}

document.addEventListener("close", leaveDialog, true);
document.addEventListener("htmx:oobBeforeSwap", leaveDialog);

notices.addEventListener("htmx:oobAfterSwap", () => notify(one("#notice").textContent ?? ""));

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, ({ target }) => {
    if (target instanceof Element && target.matches("form, button, a")) {
      notify(gettext("The server did not answer. Check your connection and try again."));
    }
  });
}

/** A notice that comes with its page must not lie over the button that the page asks for. */
function uncoverButton() {
  const button = document.querySelector(".page main .primary")?.getBoundingClientRect();
  if (!button || button.top >= innerHeight) return;
  scrollBy(0, Math.max(0, Math.ceil(button.bottom - messages.getBoundingClientRect().top)));
}

notify(one("#notice").textContent ?? "");
if (one("#notice").textContent) uncoverButton();
