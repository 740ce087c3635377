"""Days in a row."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.core.cache import caches
from django.db.models import QuerySet
from django.utils import timezone

from games.daily.closed_days import Counted, dailies
from games.daily.models import Daily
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


@dataclass
class _Runs:
    """A player's streaks, as far as their attempts have been added, by date."""

    latest: dict[str, tuple[_Start, Streak]] = field(default_factory=dict)
    games: list[int] = field(default_factory=list)

    def add(self, player: Player, days: QuerySet[Daily]) -> None:
        played = player.attempts.filter(daily__in=days, listed=True, game__move_count__gt=0)
        for variant, day, at, zone, game in played.order_by("daily__day", "pk").values_list(
            "daily__variant", "daily__day", "created_at", "zone", "game"
        ):
            start = _Start(day, at, zone_or_utc(zone))
            last, (run, best) = self.latest.get(variant, (None, Streak(0, 0)))
            run = run + 1 if last and _follows(last, start) else 1
            self.latest[variant] = start, Streak(run, max(run, best))
            if run > len(self.games):
                self.games.append(game)


def streak(player: Player | None, variant: str, zone: ZoneInfo) -> Streak:
    """Days in a row with a move made in the ranked game. Today is not missed until it is over."""
    if player is None or not (found := _runs(player).latest.get(variant)):
        return Streak(0, 0)
    (last, run), now = found, _Start(today_in(zone), timezone.now(), zone)
    return run if _follows(last, now) else Streak(0, run.best)


def streak_games(player: Player) -> list[int]:
    """The keys of the games that first made a streak of 1, 2, 3… days, in any variant."""
    return _runs(player).games


def _runs(player: Player) -> _Runs:
    key, now = f"streaks.{player.public_id}", Counted.now()
    then, runs = caches["past"].get(key, (None, _Runs()))
    if then is None or then.before > now.before or then.changed([player.pk]):
        then, runs = now._replace(before=date.min), _Runs()
    if then.before < now.before:
        runs.add(player, dailies(then.before, now.before))
    caches["past"].set(key, (now, runs))
    runs.add(player, dailies(now.before))
    found: _Runs = runs
    return found


def _follows(first: _Start, then: _Start) -> bool:
    """A flight can skip a date, so it is enough that no day lies between them in either zone."""
    if then.day - first.day <= _DAY:
        return True
    return first.zone != then.zone and (
        then.at.astimezone(first.zone).date() - first.day <= _DAY
        or then.day - first.at.astimezone(then.zone).date() <= _DAY
    )
