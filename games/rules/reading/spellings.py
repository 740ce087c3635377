"""The ways to spell a card. A layout keeps to one, which is how `DH` or `V♠` gets its meaning."""

from collections.abc import Collection
from typing import NamedTuple

from games.rules.cards import DECK, Card
from games.rules.errors import NotationError, quoted
from games.words import gettext, gettext_noop

# Ace, Jack, Queen and King.
_LETTERS = {
    "A J Q K": "",
    "A B D K": gettext_noop("German ranks (B, D, K)"),
    "A V D R": gettext_noop("French ranks (V, D, R)"),
    "1 V D R": gettext_noop("French ranks (1, V, D, R)"),
    "A B V H": gettext_noop("Dutch ranks (B, V, H)"),
    "1 J Q K": gettext_noop("1 as the Ace"),
    "1 11 12 13": gettext_noop("ranks from 1 to 13"),
}


class Spelling(NamedTuple):
    cards: dict[str, Card]
    notes: tuple[str, ...]


def glyph(card: Card) -> str:
    """Unicode's picture of the card, which means the same in every spelling."""
    # Unicode has a Knight between the Jack and the Queen.
    return chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + (card.rank > 11))


def _spelling(letters: str, suit_first: bool) -> Spelling:
    ace, *court = letters.split()
    ranks = [ace, *map(str, range(2, 11)), *court]
    cards = {glyph(card): card for card in DECK}
    for card in DECK:
        for rank in ("10", "T") if card.rank == 10 else (ranks[card.rank - 1],):
            cards[card.suit + rank if suit_first else rank + card.suit] = card
    notes = (_LETTERS[letters], gettext_noop("the suit before the rank") if suit_first else "")
    return Spelling(cards, tuple(filter(None, notes)))


_SPELLINGS = [_spelling(letters, first) for first in (False, True) for letters in _LETTERS]
CARD_WORDS = frozenset(word for spelling in _SPELLINGS for word in spelling.cards)


def spelling_of(words: Collection[str]) -> Spelling:
    """The spelling that makes cards of the most words."""
    scores = [len(spelling.cards.keys() & words) for spelling in _SPELLINGS]
    best, *rivals = (s for s, score in zip(_SPELLINGS, scores, strict=True) if score == max(scores))
    for rival in rivals:
        for word in sorted(best.cards.keys() & rival.cards.keys() & set(words)):
            if best.cards[word] != rival.cards[word]:
                raise NotationError(
                    gettext(
                        "{text} could be {card} or {other}; write J, Q and K, and the rank first",
                        text=quoted(word),
                        card=best.cards[word].the,
                        other=rival.cards[word].the,
                    )
                )
    return best
