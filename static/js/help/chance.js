/** The coach's win chance, asked for after each move by those who want it. */

import { one } from "../site/dom.js";
import { request } from "../site/requests.js";
import { gettext } from "../site/words.js";
import { readStatus } from "../table/status.js";

/**
 * @param {import("../table/game.js").Game} game
 * @param {string} address
 */
export function startChance(game, address) {
  const sign = document.querySelector("#chance");
  let asked = -1;
  let asking = false;

  async function update() {
    const { version, state } = readStatus();
    const wanted = document.documentElement.matches('[data-prefers~="show_chance"]');
    if (!sign || !wanted || state !== "playing") return;
    sign.classList.toggle("outdated", !game.idle || asking || asked !== version);
    if (asking || !game.idle || asked === version) return;
    [asking, asked] = [true, version];
    const { status, html } = await request("POST", `${address}/chance`);
    asking = false;
    if (status === 200 && version) one("#assisted").hidden = false;
    if (status === 200) sign.innerHTML = html;
    else sign.textContent = gettext("The coach cannot give a chance just now");
    update();
  }

  game.addEventListener("update", update);
  document.addEventListener("preferences", update);
  update();
}
