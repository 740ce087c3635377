import assert from "node:assert/strict";
import test from "node:test";
import { DECK, spoken } from "../../static/js/table/deck.js";

test("the deck has 52 cards, each suit from its Ace to its King", () => {
  assert.equal(new Set(DECK).size, 52);
  assert.deepEqual(
    [DECK[0], DECK[9], DECK[12], DECK[13], DECK[51]],
    ["AC", "TC", "KC", "AD", "KS"],
  );
});

test("a card is spoken by rank and suit", () => {
  const names = ["Ace of clubs", "7 of diamonds", "10 of hearts", "Queen of spades"];
  assert.deepEqual(["AC", "7D", "TH", "QS"].map(spoken), names);
});
