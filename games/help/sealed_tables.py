"""Knowing a sealed deal when its table is typed in, so that no engine plays it for anyone.

Only what a player sees of the deal is compared. Otherwise a refusal could confirm a guess at a
hidden card.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, permutations

from django.utils import timezone

from games.play.models import Deal
from games.rules import NotationError, Position, Visible
from games.rules.cards import SUITS, Card
from games.rules.packing import unpack
from games.words import gettext

_ENOUGH = 6
"""Of a deal's 31 traits at most. Of two million pairs of Yukon deals, seven shared so many."""
_ENOUGH_RENAMED = 7
"""One more with other suits, as there are 23 such ways to match by chance."""

Trait = tuple[int | Card | None, ...]


def refuse_if_sealed(*tables: Visible | Position) -> None:
    sealed = Deal.objects.filter(sealed_until__gt=timezone.now()).values_list("variant", "cards")
    for table in tables:
        traits = set(_traits(_with_its_stock(table) if isinstance(table, Position) else table))
        if any(
            len(named & _traits_of_deal(*deal)) >= enough
            for named, enough in _in_any_suits(traits)
            for deal in sealed
        ):
            raise NotationError(
                gettext(
                    "these are the cards of a daily or a race that is still being played, "
                    "so help with them must wait"
                )
            )


def _in_any_suits(traits: set[Trait]) -> Iterator[tuple[set[Trait], int]]:
    """With its suits exchanged a game plays the same. Each comes with how many must match."""
    for order in permutations(SUITS):
        to = dict(zip(SUITS, order, strict=True))
        named = {
            tuple(Card(x.rank, to[x.suit]) if isinstance(x, Card) else x for x in trait)
            for trait in traits
        }
        yield named, _ENOUGH if named == traits else _ENOUGH_RENAMED


@lru_cache(maxsize=1024)
def _traits_of_deal(variant: str, cards: str) -> frozenset[Trait]:
    return frozenset(_traits(_with_its_stock(unpack(variant, cards))))


def _with_its_stock(position: Position) -> Visible:
    """Anyone can draw through it."""
    return Visible.of(replace(position, seen=len(position.stock)))


def _traits(table: Visible) -> Iterator[Trait]:
    """What lies as it may have been dealt. Most of it stays so for many moves."""
    for down, up in table.columns:
        yield from ((down, card) for card in up[:1])
        yield from ((a, b) for a, b in pairwise(up) if not table.variant.lands_on(b, a))
    yield from (pair for pair in pairwise(table.waste + table.stock) if all(pair))
