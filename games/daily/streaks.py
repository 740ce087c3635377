"""Days in a row."""

from datetime import date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.utils import timezone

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
    played = player.attempts.filter(daily__variant=variant, listed=True, game__move_count__gt=0)
    run, best, last = 0, 0, None
    for day, at, name in played.order_by("daily__day").values_list(
        "daily__day", "created_at", "zone"
    ):
        start = _Start(day, at, zone_or_utc(name))
        run = run + 1 if last and _follows(last, start) else 1
        best, last = max(best, run), start
    now = _Start(today_in(zone), timezone.now(), zone)
    return Streak(run if last and _follows(last, now) else 0, best)


def _follows(first: _Start, then: _Start) -> bool:
    """A flight can skip a date, so it is enough that no day lies between them in either zone."""
    if then.day - first.day <= _DAY:
        return True
    return first.zone != then.zone and (
        then.at.astimezone(first.zone).date() - first.day <= _DAY
        or then.day - first.at.astimezone(then.zone).date() <= _DAY
    )
