"""The 52 cards, their notation and their spoken names."""

from typing import NamedTuple

from games.rules.errors import MAX_WORD, NotationError, quoted

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
# U+FE0E and U+FE0F choose the text or emoji look of the suit before them.
SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS", "\ufe0e\ufe0f")


class Card(NamedTuple):
    """A rank from 1 (Ace) to 13 (King) and a suit, one of `CDHS`."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read `TH`, `10h` or `T♥`."""
        card = _BY_NOTATION.get(text)
        if card is None and len(text) <= MAX_WORD:
            card = _BY_NOTATION.get(text.strip().translate(SUIT_SIGNS).upper().replace("10", "T"))
        if card is None:
            raise NotationError(f"{quoted(text)} is not a card; write rank and suit, like 9C or TH")
        return card

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    @property
    def name(self) -> str:
        return f"{_RANK_NAMES.get(self.rank, self.rank)} of {SUIT_NAMES[self.suit]}"

    @property
    def face(self) -> str:
        """As printed on it: `10♥`. The selector keeps the suit from becoming an emoji."""
        return f"{RANKS[self.rank - 1].replace('T', '10')}{'♣♦♥♠'[SUITS.index(self.suit)]}\ufe0e"

    @property
    def next_home(self) -> "Card | None":
        """The card that follows this one onto its foundation."""
        return None if self.rank == KING else Card(self.rank + 1, self.suit)


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
KINGS = tuple(card for card in DECK if card.rank == KING)
_BY_NOTATION = {str(card): card for card in DECK}
