/** Each suit goes up as a rocket, bursts into a wheel of thirteen cards, and sinks. */

const STEPS = 30;
/** Where each bursts, as shares of the window: round the result, which comes up in the middle. */
const BURSTS = [
  [0.27, 0.3],
  [0.73, 0.66],
  [0.73, 0.28],
  [0.27, 0.68],
];
/** The share of the flight that is the climb. */
const CLIMB = 0.2;

/** @type {import("../play/throwing.js").Flight} */
export function flight(home, index) {
  const suit = Math.floor(index / 13);
  const [across, down] = BURSTS[suit];
  const centre = {
    x: innerWidth * across - home.width / 2,
    y: innerHeight * down - home.width * 0.7,
  };
  const reach = Math.max(Math.min(innerWidth, innerHeight) * 0.28, home.width * 1.7);
  const start = `translate(${home.left}px, ${home.top}px) rotate(0rad) scale(1)`;
  /** @type {Keyframe[]} */
  const frames = [{ transform: start, opacity: 1, easing: "ease-out" }];
  for (let step = 0; step <= STEPS; step++) {
    const time = step / STEPS;
    const opened = 1 - (1 - time) ** 5;
    const angle = ((index % 13) / 13 - 0.5) * 2 * Math.PI + time * 0.7;
    const x = centre.x + Math.sin(angle) * reach * opened;
    const y = centre.y - Math.cos(angle) * reach * opened + time ** 3 * reach * 0.8;
    frames.push({
      offset: Math.min(1, CLIMB + time * (1 - CLIMB)),
      transform: `translate(${x}px, ${y}px) rotate(${angle}rad) scale(${0.25 + 0.5 * opened})`,
      opacity: Math.min(1, (1 - time) * 4),
    });
  }
  return { frames, duration: 2900, delay: suit * 480 };
}
