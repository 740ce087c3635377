/** A live page loads again once what it was built on has changed: the day, say, or the game's end. */

const premise = () => document.querySelector("#premise")?.getAttribute("data-premise");
const builtOn = premise();

document.addEventListener("htmx:wsAfterMessage", () => {
  // Not `reload`, which would send a refused form again.
  if (premise() !== builtOn) location.replace(location.pathname + location.search);
});
