/** Signing out, or deleting oneself, while commands wait. */

import { openDialog } from "../site/dialogs.js";
import { one, within } from "../site/dom.js";
import { keep, recall } from "../site/storage.js";
import { earlier, isHere, someoneLeft } from "../site/visitor.js";
import { ngettext } from "../site/words.js";
import { outbox } from "./outbox.js";

/** Whether this page follows its visitor's own request to be deleted. */
export const wasDeleted = someoneLeft && Boolean(recall("sessionStorage", "deleting"));
keep("sessionStorage", "deleting", null);
for (const { id, player } of wasDeleted ? outbox.everything() : []) {
  if (!player || earlier.includes(player)) outbox.remove(id);
}

document.addEventListener("submit", (event) => {
  if (within(event, "[data-deletes-player]")) keep("sessionStorage", "deleting", true);
  if (!within(event, "#sign-out") || event.submitter?.closest("dialog")) return;
  const count = outbox.everything().filter(({ player }) => isHere(player)).length;
  if (!count) return;
  event.preventDefault();
  one("#moves-waiting h2").textContent = ngettext(
    "{count} move is not saved yet",
    "{count} moves are not saved yet",
    count,
  );
  openDialog("moves-waiting");
});
