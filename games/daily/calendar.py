"""A month of dailies, with the viewer's results."""

import calendar
from datetime import date
from typing import NamedTuple

from games.daily.days import is_missable
from games.daily.models import Attempt, Daily, today
from games.players.models import Player


class Day(NamedTuple):
    date: date
    url: str
    """Empty for a day that cannot be played."""
    home: int | None
    """The viewer's ranked result."""


def month_of_days(player: Player | None, variant: str, month: date) -> list[list[Day | None]]:
    """Weeks from Monday; None pads the first and the last."""
    dailies = Daily.objects.filter(variant=variant, day__year=month.year, day__month=month.month)
    dealt = set(dailies.values_list("day", flat=True))
    attempts = Attempt.objects.filter(player=player, daily__in=dailies, listed=True)
    results = dict(attempts.values_list("daily__day", "home")) if player else {}

    def url(day: date) -> str:
        playable = day in dealt or day == today() or is_missable(day)
        return Daily(variant=variant, day=day).get_absolute_url() if playable else ""

    return [
        [Day(d, url(d), results.get(d)) if d.month == month.month else None for d in week]
        for week in calendar.Calendar().monthdatescalendar(month.year, month.month)
    ]
