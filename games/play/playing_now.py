"""Who is playing now. Each question is one query, however many there are."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.play.models import Game
from games.players.circles import Circle
from games.players.models import Player

AT_PLAY = timedelta(minutes=5)
_MOST_NAMED = 3


class Playing(NamedTuple):
    games: list[Game]
    more: bool


def at_play() -> QuerySet[Game]:
    """Each player's game in hand, if they touched it lately and let friends watch. Newest first."""
    now, touched = timezone.now(), OuterRef("touched_at")
    theirs = Game.objects.filter(player=OuterRef("player"), touched_at__gte=touched)
    later = theirs.filter(Q(touched_at__gt=touched) | Q(pk__gt=OuterRef("pk")))
    games = Game.objects.filter(status=Game.Status.PLAYING, touched_at__gte=now - AT_PLAY)
    games = games.filter(~Exists(later), player__banned=False)
    games = games.exclude(player__audience=Player.Audience.NOBODY)
    return games.select_related("deal", "player").order_by("-pk")


def friends_at_play(
    circle: Circle, among: Collection[int] | None = None, most: int | None = None
) -> list[Game]:
    """In an order that no move changes."""
    friends = circle.friends if among is None else circle.friends.intersection(among)
    games = at_play().filter(player__in=friends)[:most] if friends else ()
    return [game for game in games if not game.over]


def some_at_play(circle: Circle, among: Collection[int] | None = None) -> Playing:
    """A few, for a page that is about something else."""
    games = friends_at_play(circle, among, most=_MOST_NAMED + 1)
    return Playing(games[:_MOST_NAMED], len(games) > _MOST_NAMED)
