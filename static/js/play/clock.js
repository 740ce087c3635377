/** The game's clock in the page. It counts on from whatever it was last set to. */

let [counted, runsFor, since] = [0, 0, 0];
let ticking = 0;

const [load] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** When the server's words in the page were true. Scripts may start a second later. */
export const pageArrived = Date.now() - performance.now() + (load?.responseStart ?? 0);

/** @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export const clockReading = () => counted + Math.max(0, Math.min(Date.now() - since, runsFor));

/**
 * @param {number} ms
 * @param {number} forMs How much longer it may run.
 */
export function setClock(ms, forMs) {
  [counted, runsFor, since] = [ms, forMs, Date.now()];
  clearInterval(ticking);
  draw();
  if (forMs > 0) ticking = setInterval(draw, 250);
}

function draw() {
  const [face, text] = [document.querySelector("#status .clock b"), clockText(clockReading())];
  if (face && face.textContent !== text) face.textContent = text;
}
