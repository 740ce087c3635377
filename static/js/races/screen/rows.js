/** Tells each row its place and its bar's length. The styles do the rest, gliding included. */

import { all, one } from "../../site/dom.js";

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} values
 */
function tell(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** Each frame wipes these, so nothing may measure the page before they are back. */
export function placeRows() {
  for (const list of all(".rows")) {
    // Its shape is how many rows it would like for each column.
    const [count, shape] = [list.childElementCount, Number(list.dataset.shape ?? Infinity)];
    const columns = Math.max(1, Math.round(Math.sqrt(count / shape)));
    const rows = Math.max(1, Math.ceil(count / columns));
    tell(list, { columns, rows });
    list.dataset.columns = String(columns);
    for (const row of all("[data-row]", list)) {
      const [at, share, was = at] = (row.dataset.row ?? "").trim().split(" ").map(Number);
      const letters = one("bdi", row).textContent?.length ?? 1;
      tell(row, { share, letters, column: Math.floor(at / rows), row: at % rows });
      tell(row, { "was-column": Math.floor(was / rows), "was-row": was % rows });
    }
  }
}
