"""Deal numbers. They equal PySolFC's, and a number gives the same cards for ever."""

import random
import re
import secrets
import unicodedata
from collections.abc import Callable

from games.rules.cards import ACE, KING, Card
from games.rules.errors import MAX_WORD, NotationError, quoted
from games.rules.position import Column, Position
from games.rules.variants import Variant, find_variant
from games.words import gettext

MAX_DEAL = 10**20 - 1
_FIRST_LONG_DEAL = 32_000
_RANKS = range(ACE, KING + 1)

# Separators must mark thousands, so that "1.5" or "12 34" is refused and not misread.
# A spreadsheet may add ".0".
_NUMBER = re.compile(
    r"(?:deal\s*)?#?\s*(ms\s?)?([0-9]+|[0-9]{1,3}(?:[\s,.'’_][0-9]{3})+)(?:\.0)?", re.IGNORECASE
)


def parse_deal_number(text: str) -> int:
    """Read `1234`, `#1,234`, `1 234`, `Deal 1,234` or PySolFC's `ms1234`."""
    text = text.strip()
    match = len(text) <= MAX_WORD and _NUMBER.fullmatch(unicodedata.normalize("NFKC", text))
    if not match:
        problem = gettext("{text} is not a deal number.", text=quoted(text))
        raise NotationError(f"{problem} {_range()}")
    digits = re.sub("[^0-9]", "", match[2]).lstrip("0")
    if not 0 < len(digits) <= len(str(MAX_DEAL)):
        problem = gettext("{text} is out of range.", text=quoted(text))
        raise NotationError(f"{problem} {_range()}")
    number, limit = int(digits), _FIRST_LONG_DEAL
    if match[1] and number >= limit:
        raise NotationError(
            gettext(
                "{text} is not deal {number}: an ms number gives the same cards only below "
                "{limit}. Type its columns instead",
                text=quoted(text),
                number=number,
                limit=limit,
            )
        )
    return number


def secret_number() -> int:
    """From the whole range: the 31 visible cards would give a small one away."""
    return 1 + secrets.randbelow(MAX_DEAL)


def _range() -> str:
    return gettext("Deal numbers run from 1 to {last}", last=MAX_DEAL)


def deal(variant: str, number: int) -> Position:
    """The opening position of deal `number`."""
    rules = find_variant(variant)
    if not 1 <= number <= MAX_DEAL:
        raise NotationError(_range())
    return laid_out(rules, _shuffled(number))


def laid_out(rules: Variant, deck: list[Card]) -> Position:
    """Deal from the end of `deck`."""
    columns: list[list[Card]] = [[] for _ in range(7)]
    # Each row starts at this column: six rows face down, any more face up, and one right across.
    for first in (1, 2, 3, 4, 5, 6, *[1] * (max(rules.dealt_face_up) - 1), 0):
        # PySolFC deals Klondike from right to left.
        for column in columns[first:][:: -1 if rules.is_klondike else 1]:
            column.append(deck.pop())
    return Position(
        rules,
        tuple(Column(tuple(cards[:n]), tuple(cards[n:])) for n, cards in enumerate(columns)),
        cells=(None,) * rules.cells,
        stock=tuple(reversed(deck)),
    )


def _shuffled(number: int) -> list[Card]:
    if number < _FIRST_LONG_DEAL:
        deck = [Card(rank, suit) for rank in _RANKS for suit in "CDHS"]
        draw = _short_draws(number)
    else:
        deck = [Card(rank, suit) for suit in "CSHD" for rank in _RANKS]
        draw = _long_draws(number)
    for i in range(51, 0, -1):
        j = draw(i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def _short_draws(state: int) -> Callable[[int], int]:
    def draw(n: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**31
        return (state >> 16) % n

    return draw


def _long_draws(seed: int) -> Callable[[int], int]:
    # Python promises a stable sequence for random() alone, not for randrange() or shuffle().
    source = random.Random(seed)
    return lambda n: int(source.random() * n)
