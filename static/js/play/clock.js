/** The clock's face. The server owns the time; this only counts on from its last word. */

let ticking = 0;

/** @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** @param {HTMLElement} status A status partial that has just arrived. */
export function runClock(status) {
  clearInterval(ticking);
  const [played, runsFor] = [Number(status.dataset.ms), Number(status.dataset.runsFor)];
  const face = status.querySelector(".clock b");
  if (!face || !runsFor) return;
  const since = Date.now();
  ticking = setInterval(() => {
    const text = clockText(played + Math.max(0, Math.min(Date.now() - since, runsFor)));
    if (face.textContent !== text) face.textContent = text;
  }, 250);
}
