/** A live page loads again once what it was built on has changed: the day, say, or the game's end. */

import { loadAgain } from "./reloading.js";

const premise = () => document.querySelector("#premise")?.getAttribute("data-premise");
const builtOn = premise();

document.addEventListener("htmx:wsAfterMessage", () => {
  if (premise() !== builtOn) loadAgain();
});
