"""Days in a row."""

from datetime import date, timedelta
from typing import NamedTuple

from games.daily.models import today
from games.players.models import Player

_DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int
    best: int


def streak(player: Player | None, variant: str) -> Streak:
    """Days in a row with a move made in the ranked game. Today is not missed until it is over."""
    if player is None:
        return Streak(0, 0)
    played = player.attempts.filter(daily__variant=variant, listed=True, game__move_count__gt=0)
    run = best = 0
    last = date.min
    for day in played.order_by("daily__day").values_list("daily__day", flat=True):
        run = run + 1 if day - last == _DAY else 1
        best, last = max(best, run), day
    return Streak(run if today() - last <= _DAY else 0, best)
