/** Each suit pours off its foundation in a ribbon, and bounces away along the table's edge. */

const STEPS = 90;
/** The share of its speed that a card keeps at each bounce. */
const SPRING = 0.76;

/** @type {import("../play/throwing.js").Flight} */
export function flight(home, index) {
  const suit = Math.floor(index / 13);
  const floor = innerHeight - home.width * 1.4;
  const leftwards = home.left + home.width / 2 > innerWidth / 2;
  const across = leftwards ? -home.right : innerWidth - home.left;
  const gravity = innerHeight / 380;
  let [y, speed] = [home.top, -gravity * (2 + suit * 1.5)];
  const frames = [];
  for (let step = 0; step <= STEPS; step++) {
    const x = home.left + (across * step) / STEPS;
    const opacity = Math.min(1, (STEPS - step) / 6);
    frames.push({ transform: `translate(${x}px, ${y}px)`, opacity });
    speed += gravity;
    y += speed;
    if (y > floor) [y, speed] = [floor, -speed * SPRING];
  }
  return { frames, duration: 2700, delay: suit * 720 + (index % 13) * 36 };
}
