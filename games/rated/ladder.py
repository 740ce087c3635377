"""Players in the order of their ratings, with the computer's levels among them."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from django.db.models import QuerySet

from games.play.result import ranks_of
from games.players.circles import Circle
from games.players.models import Player
from games.players.names import computer_name
from games.rated.models import Rating
from games.rated.scale import LEVELS, PROVISIONAL_GAMES, points_for
from games.words import gettext

_SHOWN = 50


class Group(NamedTuple):
    key: str
    name: str
    players: Collection[int] | QuerySet[Any, Any] | None
    """Their keys, or None for everyone."""


groups: list[Callable[[Player], Iterable[Group]]] = []
"""Each gives more groups that a player is ranked in, such as their clubs."""


class Rung(NamedTuple):
    points: int
    rank: int | None = None
    rating: Rating | None = None
    name: str = ""
    """In place of a player's: the computer's, or that of someone blocked."""


def rating_of(player: Player | None) -> Rating | None:
    return Rating.objects.filter(player=player, games__gt=0).first() if player else None


def groups_of(player: Player | None, circle: Circle) -> list[Group]:
    """The nearest first."""
    everyone = Group("everyone", gettext("Everyone"), None)
    if player is None:
        return [everyone]
    friends = Group("friends", gettext("Friends"), {player.pk, *circle.friends})
    return [friends, *(group for more in groups for group in more(player)), everyone]


def ranked(group: Group) -> QuerySet[Rating]:
    """A few lucky games put nobody at the top of everyone."""
    if group.players is None:
        return Rating.objects.filter(games__gte=PROVISIONAL_GAMES)
    return Rating.objects.filter(games__gt=0, player__in=group.players)


def rungs(group: Group, circle: Circle) -> list[Rung]:
    """The best, and the viewer wherever they stand. Equal ratings share a rank."""
    ratings = ranked(group).select_related("player")
    best = list(ratings.order_by("-points", "pk")[:_SHOWN])
    ranks, found = ranks_of(-rating.points for rating in best), []
    for rating in best:
        name = gettext("A blocked player") if rating.player_id in circle.shunned else ""
        found.append(Rung(rating.points, ranks[-rating.points], rating, name))
    if (own := ratings.filter(player=circle.me or 0).first()) and own not in best:
        found.append(Rung(own.points, 1 + ratings.filter(points__gt=own.points).count(), own))
    levels = (Rung(points_for(each), name=computer_name(n)) for n, each in LEVELS.items())
    return sorted([*found, *levels], key=lambda rung: -rung.points)
