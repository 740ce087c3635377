"""The rules that the solver's proofs are argued and tested for. Any others get no verdict."""

from functools import cache
from itertools import product

from games.rules import Card
from games.rules.cards import DECK
from games.rules.variants import Variant

# Whether it builds in suit, whether either way, its cells and its draw. See docs/solver.md and
# docs/klondike.md before adding.
_PROVED = (
    (False, False, 0, 0),
    (False, False, 2, 0),
    (True, False, 0, 0),
    (True, True, 0, 0),
    (False, False, 0, 1),
    (False, False, 0, 3),
)


@cache
def is_covered(variant: Variant) -> bool:
    """By what the variant does, so that a new field or a new way to build is refused unasked."""
    return any(
        variant == Variant(variant.key, variant.name, same_suit, either_way, cells, draw)
        and all(
            variant.lands_on(card, base) == _lands(card, base, same_suit, either_way)
            for card, base in product(DECK, DECK)
        )
        for same_suit, either_way, cells, draw in _PROVED
    )


def _lands(card: Card, base: Card, same_suit: bool, either_way: bool) -> bool:
    fits = card.suit == base.suit if same_suit else card.red != base.red
    return fits and base.rank - card.rank in ((1, -1) if either_way else (1,))
