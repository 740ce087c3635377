"""The ways to spell a card. A layout keeps to one, which is how `DH` or `V♠` gets its meaning."""

from games.rules.cards import DECK, SUITS, Card
from games.rules.reading.decoding import Line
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
_EITHER = gettext_noop("{text} could be {card} or {other}; write J, Q and K, and the rank first")


def _spelling(letters: str, suit_first: bool) -> dict[str, Card]:
    ace, *court = letters.split()
    ranks = [*enumerate([ace, *map(str, range(2, 11)), *court], 1), (10, "T")]
    named = [(rank, Card(n, suit)) for n, rank in ranks for suit in SUITS]
    cards = {card.suit + rank if suit_first else rank + card.suit: card for rank, card in named}
    return cards | {card.glyph: card for card in DECK}  # These mean the same in every spelling.


_SPELLINGS = {(each, first): _spelling(each, first) for first in (False, True) for each in _LETTERS}
CARD_WORDS = frozenset().union(*_SPELLINGS.values())


def spelling_of(words: set[str], notes: list[str]) -> dict[str, Card]:
    """The spelling that makes cards of the most words."""
    letters, suit_first = max(_SPELLINGS, key=lambda key: len(_SPELLINGS[key].keys() & words))
    best = _SPELLINGS[letters, suit_first]
    for rival in _SPELLINGS.values():
        for word in sorted(words & best.keys() & rival.keys()):
            if best[word] != rival[word] and len(rival.keys() & words) == len(best.keys() & words):
                raise Line("", 0).refusal(_EITHER, word, card=best[word].the, other=rival[word].the)
    notes += [gettext(_LETTERS[letters])] if _LETTERS[letters] else []
    notes += [gettext("the suit before the rank")] if suit_first else []
    return best
