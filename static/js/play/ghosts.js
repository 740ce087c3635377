/** Pictures of cards that lie in no pile. */

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} id */
function symbol(id) {
  const svg = document.createElementNS(SVG, "svg");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${id}`);
  return svg;
}

/**
 * @param {string} card
 * @param {string} [className]
 */
export function cardPicture(card, className = "") {
  const picture = Object.assign(document.createElement("div"), { className: `card ${className}` });
  picture.dataset.face = card;
  const face = picture.appendChild(document.createElement("span"));
  face.appendChild(document.createElement("b")).append(symbol(`a${card}`));
  face.append(symbol(`i${card}`));
  return picture;
}

/**
 * A picture that floats over the page, starting at `box`.
 * @param {string} card
 * @param {DOMRect} box
 */
export function ghostAt(card, box) {
  const ghost = cardPicture(card, "ghost");
  ghost.ariaHidden = "true";
  ghost.style.width = `${box.width}px`;
  ghost.style.translate = `${box.left}px ${box.top}px`;
  return document.body.appendChild(ghost);
}
