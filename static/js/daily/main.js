/** Time until the next daily. The server says how long; the device only names the local hour. */

import { all } from "../site/dom.js";

for (const element of all("[data-countdown]")) {
  const { countdown, at = "" } = element.dataset;
  const ends = Date.now() + 1000 * Number(countdown);
  const hour = new Date(at).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  const tick = () => {
    const minutes = Math.ceil((ends - Date.now()) / 60_000);
    const wait = `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ""}${minutes % 60} min`;
    element.textContent = minutes > 0 ? `in ${wait}, at ${hour} your time` : "now";
  };
  tick();
  setInterval(tick, 5000);
}
