"""The 52 cards, their notation and their spoken names."""

from typing import NamedTuple

from games.rules.errors import MAX_WORD, NotationError, quoted
from games.words import Noun, gettext, gettext_noop

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

SUIT_NAMES = {
    "C": gettext_noop("clubs"),
    "D": gettext_noop("diamonds"),
    "H": gettext_noop("hearts"),
    "S": gettext_noop("spades"),
}
# By rank: as a label, and as a sentence has it. Languages differ in the article of each.
_NAMES = {
    1: (gettext_noop("Ace of {suit}"), gettext_noop("the Ace of {suit}")),
    11: (gettext_noop("Jack of {suit}"), gettext_noop("the Jack of {suit}")),
    12: (gettext_noop("Queen of {suit}"), gettext_noop("the Queen of {suit}")),
    13: (gettext_noop("King of {suit}"), gettext_noop("the King of {suit}")),
}
_NUMBERED = gettext_noop("{rank} of {suit}"), gettext_noop("the {rank} of {suit}")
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
            raise NotationError(
                gettext(
                    "{text} is not a card; write rank and suit, like 9C or TH", text=quoted(text)
                )
            )
        return card

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    @property
    def name(self) -> str:
        return self._in_words(_NAMES.get(self.rank, _NUMBERED)[0])

    @property
    def the(self) -> Noun:
        """Its name within a sentence."""
        return Noun(self._in_words(_NAMES.get(self.rank, _NUMBERED)[1]))

    def _in_words(self, form: str) -> str:
        return gettext(form, rank=self.rank, suit=gettext(SUIT_NAMES[self.suit]))

    @property
    def face(self) -> str:
        """As printed on it: `10♥`. The selector keeps the suit from becoming an emoji."""
        return f"{RANKS[self.rank - 1].replace('T', '10')}{'♣♦♥♠'[SUITS.index(self.suit)]}\ufe0e"

    @property
    def glyph(self) -> str:
        """Unicode's picture of it. That deck has a Knight between the Jack and the Queen."""
        return chr(0x1F0A0 + 16 * "SHDC".index(self.suit) + self.rank + (self.rank > 11))

    @property
    def next_home(self) -> "Card | None":
        """The card that follows this one onto its foundation."""
        return None if self.rank == KING else Card(self.rank + 1, self.suit)


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
KINGS = tuple(card for card in DECK if card.rank == KING)
_BY_NOTATION = {str(card): card for card in DECK}
