/**
 * A race on a television. The server says what is on, and the page is never loaded again, since
 * that would end full screen. It is no `main.js`, so the bundle leaves it out.
 */

import "../../site/morphing.js";
import "../../site/sockets.js";
import { replaceAddress } from "../../site/address.js";
import { all, one } from "../../site/dom.js";
import { drawClocks, msLeft } from "../clocks.js";
import "./display.js";
import { beat, scatterSuits } from "./flourishes.js";
import { playReplay } from "./replay.js";
import { placeRows } from "./rows.js";

const LAST_SECONDS = 10;

let race = location.pathname.replace(/\/screen$/, "");
let [act, heading, counted] = ["", "", 0];

/** @param {string} rematch */
function follow(rematch) {
  race = rematch;
  replaceAddress(`${race}/screen`);
  for (const code of all("#invitation img")) code.setAttribute("src", `${race}/qr.svg`);
  for (const form of all("#start")) form.setAttribute("action", `${race}/start`);
  const socket = Object.assign(document.createElement("div"), { id: "socket", hidden: true });
  socket.setAttribute("ws-connect", `/ws${race}/screen`);
  // htmx closes the socket of an element that has gone.
  one("#socket").replaceWith(socket);
  htmx.process(socket);
}

function takeFrame() {
  placeRows();
  const { dataset } = one("#screen");
  if (dataset.act !== act) scatterSuits(all(".podium").length > 0);
  act = dataset.act ?? "";
  const words = one("#screen h1").textContent ?? "";
  if (words !== heading) one("#announcer").textContent = heading = words;
  playReplay(`${race}/screen/replay`);
  tick();
  if (dataset.rematch && dataset.rematch !== race) follow(dataset.rematch);
}

function tick() {
  drawClocks();
  const [clock] = all("#time-left, .numeral");
  const seconds = clock ? Math.ceil(msLeft(clock) / 1000) : 0;
  const last = act === "running" && seconds <= LAST_SECONDS;
  document.body.classList.toggle("ending", last);
  // A frame that was slow to come sets the clock back a little, which must not beat twice.
  if (seconds === counted || seconds === counted + 1) return;
  counted = seconds;
  one("#last-seconds").textContent = last && seconds ? String(seconds) : "";
  if (last) beat(one("#last-seconds"), { fades: true });
  else if (act === "countdown") beat(clock, { fades: false });
}

for (const form of /** @type {HTMLFormElement[]} */ (all("#start"))) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const body = new FormData(form);
    // The socket tells what came of it, and the sign by the button if the server is away.
    fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(() => {});
  });
}

document.addEventListener("htmx:wsAfterMessage", takeFrame);
setInterval(tick, 100);
takeFrame();
