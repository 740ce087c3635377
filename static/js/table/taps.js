/** What a finished press does: a tap, the repeat of one, or a slip that needs explaining. */

import { isFoundation, STOCK } from "../play/layout.js";
import { scene } from "../play/scene.js";
import { cardName } from "../play/view.js";
import { within } from "../site/dom.js";
import { notify, offer } from "../site/notices.js";
import { prefers, switchOn } from "../site/preferences.js";
import { keep, recall } from "../site/storage.js";
import { isEcho, TREMOR_MS } from "../site/tremor.js";
import { gettext } from "../site/words.js";
import { distance } from "./aim.js";
import { destinations, obviousDestination } from "./options.js";

const REPEAT = { ms: 400, px: 12 };
const DECLINED = "large declined";

/** @typedef {import("./hand.js").Hand} Hand */
/**
 * @typedef {object} Tap
 * @property {string | null} card
 * @property {string | null} pile
 * @property {import("./drag.js").Point} at
 * @property {boolean} sure
 * @property {number} since When it began.
 */

/** @type {Tap & {time: number, played: boolean}} */
let last = {
  card: null,
  pile: null,
  at: { x: 0, y: 0 },
  sure: false,
  since: -Infinity,
  time: -Infinity,
  played: false,
};

/**
 * @param {Hand} hand
 * @param {Tap} press
 * @param {number} time When it ended.
 */
export function tap(hand, press, time) {
  const { card, pile, at, sure, since } = press;
  const steady = prefers("large");
  if (isEcho() || (steady && isTremor(press))) return;
  const again = !steady && since - last.time < REPEAT.ms && distance(at, last.at) < REPEAT.px;
  let played = again && last.played;
  if (pile === STOCK) {
    hand.draw();
  } else if (!again) {
    played = hand.tap(card, pile, sure);
  } else if (!played && card && card === last.card && sure && last.sure) {
    // A double click on a card with a choice takes the first: home, if it can go there.
    const options = hand.canLift(card) && !isFoundation(pile ?? "") ? destinations(card) : [];
    const best = options.length && (obviousDestination(card) ?? options.find(isFoundation));
    if (options.length) hand.place(card, best || options[0]);
    played = true;
  }
  last = { card, pile, at, sure, since, time, played };
}

/**
 * Cards are large, so a second tap can be far from the first and still on the same card, or on the
 * one that it uncovered.
 * @param {Tap} press
 */
function isTremor({ card, pile, since }) {
  if (!pile || pile !== last.pile || since - last.time >= TREMOR_MS) return false;
  return card === last.card || (last.played && card === scene.layout[pile].cards.at(-1));
}

/**
 * Say why a press that may have been meant as a tap played nothing, and offer the cure.
 * @param {Hand} hand
 * @param {Tap} press
 * @param {"slow" | "drifted"} how
 */
export function explainSlip(hand, { card, pile, sure }, how) {
  if (!(hand.picked && pile && hand.placeFor(hand.picked, pile))) {
    if (!card || !hand.canLift(card)) return;
    if (!destinations(card).length) {
      return notify(gettext("{name} has no move.", { name: cardName(card) }));
    }
    // A tap would have done no more than pick it.
    if (card === hand.picked && !(sure && obviousDestination(card))) return;
  }
  const why =
    how === "slow"
      ? gettext("A long press only shows a card. A short tap plays it.")
      : gettext("That press slid, so it did not count as a tap.");
  if (recall("localStorage", DECLINED)) return notify(why);
  offer(why, {
    label: gettext("Switch on “Large and steady”"),
    accept() {
      switchOn("large");
      notify(gettext("Slow and sliding presses now count. You can switch this off in the menu."));
    },
    decline: () => keep("localStorage", DECLINED, true),
  });
}

/**
 * Screen readers and voice control click with no press before it.
 * @param {Hand} hand
 * @param {MouseEvent} event
 */
export function screenReaderClick(hand, event) {
  // Some send a press as well, which has been dealt with.
  if (event.detail !== 0 || event.timeStamp - last.time < 50) return;
  const pile = within(event, "[data-pile]")?.dataset.pile ?? null;
  if (pile === STOCK) hand.draw();
  else hand.tap(within(event, "[data-card]")?.dataset.card ?? null, pile);
}
