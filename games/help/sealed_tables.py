"""Knowing a sealed deal when its table is typed in, so that no engine plays it for anyone.

Only what a player sees is compared. Otherwise a refusal could confirm a guess at a hidden card.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache
from itertools import pairwise, permutations
from typing import NamedTuple

from django.utils import timezone

from games.coach.stretches import stand_in
from games.play.models import Deal, Game
from games.rules import NotationError, Position, Visible
from games.rules.cards import KING, SUITS, Card
from games.rules.packing import unpack
from games.words import gettext

_ENOUGH = 6
"""Of a deal's 31 traits at most. Of two million pairs of Yukon deals, seven shared so many."""
_ENOUGH_RENAMED = 7
"""One more with other suits, as there are 23 such ways to match by chance."""
_NEAR = 6
"""How far a game's progress may be from that of a table which is taken for it."""
_LEFT_AFTER = timedelta(hours=1)
"""Games with no clock stay sealed for days. Each would slow every check, and match by chance."""

Trait = tuple[int | Card | None, ...]


class Look(NamedTuple):
    traits: frozenset[Trait]
    """What lies as it may have been dealt. Most of it stays so for many moves."""
    built: frozenset[Trait]
    """What lies as the rules would put it. Any two late tables share half of that."""

    def in_suits(self, order: Iterable[str]) -> "Look":
        to = dict(zip(SUITS, order, strict=True))
        traits, built = (
            frozenset(
                tuple(Card(x.rank, to[x.suit]) if isinstance(x, Card) else x for x in trait)
                for trait in part
            )
            for part in self
        )
        return Look(traits, built)

    def is_much_like(self, other: "Look") -> bool:
        """Most of a whole table must match, so nobody can feel their way to a stranger's."""
        traits, built = self.traits & other.traits, self.built & other.built
        whole = len(other.traits) + len(other.built)
        enough = min(3, len(other.traits)) or 1
        return len(traits) >= enough and len(traits) + len(built) >= 0.75 * whole


def refuse_if_sealed(*tables: Visible | Position) -> None:
    if any(map(_is_sealed, tables)):
        raise NotationError(
            gettext(
                "these are the cards of a daily, a race or a rated game that is still being "
                "played, so help with them must wait"
            )
        )


def _is_sealed(table: Visible | Position) -> bool:
    """Early on it is known by how it was dealt, and later by a game that has got there."""
    now = timezone.now()
    left = Game.objects.filter(due_at__gt=now, timed=False, touched_at__lt=now - _LEFT_AFTER)
    sealed = Deal.objects.filter(sealed_until__gt=now).exclude(pk__in=left.values("deal"))
    own = _look_at(table)
    # With its suits exchanged a game plays the same.
    looks = [own.in_suits(order) for order in permutations(SUITS)]
    for dealt in (_look_at_stored(*deal).traits for deal in sealed.values_list("variant", "cards")):
        if len(own.traits & dealt) >= _ENOUGH:
            return True
        if any(len(look.traits & dealt) >= _ENOUGH_RENAMED for look in looks):
            return True
    progress = (table if isinstance(table, Position) else stand_in(table)).progress
    near = progress - _NEAR, progress + _NEAR
    games = Game.objects.filter(deal__in=sealed, status=Game.Status.PLAYING, progress__range=near)
    reached = (_look_at_stored(*game) for game in games.values_list("deal__variant", "position"))
    return any(look.is_much_like(other) for other in reached for look in looks)


@lru_cache(maxsize=1024)
def _look_at_stored(variant: str, cards: str) -> Look:
    return _look_at(unpack(variant, cards))


def _look_at(table: Visible | Position) -> Look:
    if isinstance(table, Position):  # Anyone can draw through its stock.
        table = Visible.of(replace(table, seen=len(table.stock)))
    traits: set[Trait] = {pair for pair in pairwise(table.waste + table.stock) if all(pair)}
    built = set[Trait]()
    for down, up in table.columns:
        if up:
            (traits if down or up[0].rank != KING else built).add((down, up[0]))
        for under, card in pairwise(up):
            (built if table.variant.lands_on(card, under) else traits).add((under, card))
    return Look(frozenset(traits), frozenset(built))
