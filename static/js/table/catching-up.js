/** A page that was kept for use offline shows its game as it stood then. */

import { lastConfirmed, noteConfirmed } from "../outbox/confirmed.js";
import { beginChange } from "../play/scene.js";
import { swapReply } from "../play/swapping.js";
import { one } from "../site/dom.js";
import { isCopy } from "../site/visitor.js";
import { readStatus } from "./status.js";

/** @param {string} address */
export function catchUp(address) {
  const known = isCopy && lastConfirmed(address);
  if (!known || known.version < readStatus().version) return noteConfirmed(address, document);
  const endChange = beginChange();
  swapReply(Object.values(known.parts).join(""), []);
  endChange();
  if ("pausable" in one("#table").dataset) return;
  const { ms, runsFor } = readStatus();
  const since = Math.min(Date.now() - known.at, runsFor);
  Object.assign(one("#status").dataset, { ms: ms + since, runsFor: runsFor - since });
}
