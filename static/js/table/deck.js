/** The 52 cards by notation and by name, for those that the server has not sent. */

import { gettext } from "../site/words.js";

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {string} suit */
const suitName = (suit) =>
  [gettext("clubs"), gettext("diamonds"), gettext("hearts"), gettext("spades")][
    SUITS.indexOf(suit)
  ];

/** @param {string} card As a label. */
export function spoken(card) {
  const values = { rank: RANKS.indexOf(card[0]) + 1, suit: suitName(card[1]) };
  const named = {
    A: gettext("Ace of {suit}", values),
    J: gettext("Jack of {suit}", values),
    Q: gettext("Queen of {suit}", values),
    K: gettext("King of {suit}", values),
  }[card[0]];
  return named ?? gettext("{rank} of {suit}", values);
}

/** @param {string} card Within a sentence. */
export function theCard(card) {
  const values = { rank: RANKS.indexOf(card[0]) + 1, suit: suitName(card[1]) };
  const named = {
    A: gettext("the Ace of {suit}", values),
    J: gettext("the Jack of {suit}", values),
    Q: gettext("the Queen of {suit}", values),
    K: gettext("the King of {suit}", values),
  }[card[0]];
  return named ?? gettext("the {rank} of {suit}", values);
}
