/** The deck rises from the foundations into a turning ring, and falls away. */

const STEPS = 28;

/** @type {import("../play/throwing.js").Flight} */
export function flight(home, index) {
  const centre = { x: (innerWidth - home.width) / 2, y: innerHeight / 2 - home.width * 0.7 };
  const radius = { x: innerWidth * 0.38, y: innerHeight * 0.36 };
  const frames = [
    { transform: `translate(${home.left}px, ${home.top}px) rotate(0rad)`, opacity: 1 },
  ];
  for (let step = 2; step <= STEPS; step++) {
    // Anticlockwise, so that the fan shows each card's index.
    const angle = (step / STEPS) * -4 * Math.PI;
    const spread = 1 + Math.max(0, step - STEPS + 6) ** 2 / 30;
    const x = centre.x + Math.sin(angle) * radius.x * spread;
    const y = centre.y - Math.cos(angle) * radius.y * spread;
    const opacity = Math.min(1, (STEPS - step) / 3);
    frames.push({ transform: `translate(${x}px, ${y}px) rotate(${angle}rad)`, opacity });
  }
  return { frames, duration: 3400, delay: index * 26 };
}
