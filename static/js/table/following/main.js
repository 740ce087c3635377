/**
 * Following a player from game to game. It belongs to one page at a time and is handed on to the
 * next, which takes that page's place in the history. So Back leaves, and an old replay stays put.
 */

import { closeDialogs } from "../../site/dialogs.js";
import { one } from "../../site/dom.js";
import { announce } from "../../site/notices.js";
import { keep, recall } from "../../site/storage.js";
import { gettext } from "../../site/words.js";

const following = one("#following");
const follow = /** @type {HTMLInputElement} */ (one("#follow"));
let offered = "";
let leavingFor = "";

function lookAhead() {
  const next = document.querySelector("#next-game a")?.getAttribute("href") ?? "";
  if (next && follow.checked) {
    keep("sessionStorage", "follow", next);
    // Asking again would cut off the page that is on its way.
    if (next !== leavingFor) location.replace(next);
    leavingFor = next;
  } else if (next && next !== offered) {
    closeDialogs();
    announce(gettext("They are playing another game."));
  }
  offered = next;
}

follow.checked = recall("sessionStorage", "follow") === location.pathname;
follow.addEventListener("change", () => {
  keep("sessionStorage", "follow", follow.checked ? location.pathname : null);
  lookAhead();
});
document.addEventListener("htmx:wsAfterMessage", lookAhead);
lookAhead();

// A replay has no socket, unless it is where following has led.
if (follow.checked && following.dataset.socket) {
  following.hidden = false;
  following.setAttribute("ws-connect", following.dataset.socket);
  htmx.process(following);
}
