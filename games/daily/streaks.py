"""Days in a row."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.utils import timezone

from games.daily.models import Attempt
from games.players.models import Player
from games.players.zones import today_in, zone_or_utc

_DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int
    best: int


class _Start(NamedTuple):
    day: date
    at: datetime
    zone: ZoneInfo


def streak(player: Player | None, variant: str, zone: ZoneInfo) -> Streak:
    """Days in a row with a move made in the ranked game. Today is not missed until it is over."""
    if player is None:
        return Streak(0, 0)
    runs = list(_runs(player.attempts.filter(daily__variant=variant)))
    if not runs:
        return Streak(0, 0)
    (last, run, _), best = runs[-1], max(run for _, run, _ in runs)
    now = _Start(today_in(zone), timezone.now(), zone)
    return Streak(run if _follows(last, now) else 0, best)


def streak_games(player: Player) -> list[int]:
    """The keys of the games that first made a streak of 1, 2, 3… days, in any variant."""
    games: list[int] = []
    for _, run, game in _runs(player.attempts.all()):
        if run > len(games):
            games.append(game)
    return games


def _runs(attempts: QuerySet[Attempt]) -> Iterator[tuple[_Start, int, int]]:
    """By date, each that counts: its start, its variant's streak with it, and its game's key."""
    played = attempts.filter(listed=True, game__move_count__gt=0).order_by("daily__day", "pk")
    latest: dict[str, tuple[_Start, int]] = {}
    for variant, day, at, zone, game in played.values_list(
        "daily__variant", "daily__day", "created_at", "zone", "game"
    ):
        start, (last, run) = _Start(day, at, zone_or_utc(zone)), latest.get(variant, (None, 0))
        latest[variant] = start, run + 1 if last and _follows(last, start) else 1
        yield *latest[variant], game


def _follows(first: _Start, then: _Start) -> bool:
    """A flight can skip a date, so it is enough that no day lies between them in either zone."""
    if then.day - first.day <= _DAY:
        return True
    return first.zone != then.zone and (
        then.at.astimezone(first.zone).date() - first.day <= _DAY
        or then.day - first.at.astimezone(then.zone).date() <= _DAY
    )
