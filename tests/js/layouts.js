/** Layouts written in a line. */

/**
 * @param {Record<string, string>} piles Such as `{1: "? ? 9C 8D"}`, where `?` is face down.
 */
export function layoutOf(piles) {
  const entries = Object.entries(piles).map(([name, text]) => {
    const all = text.split(" ").filter(Boolean);
    const cards = all.filter((card) => card !== "?");
    return [name, { down: all.length - cards.length, cards }];
  });
  return Object.fromEntries(entries);
}
