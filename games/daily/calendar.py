"""A month of dailies, with the viewer's results."""

import calendar
from datetime import date
from typing import NamedTuple

from games.daily.models import Attempt, Daily
from games.players.models import Player


class Day(NamedTuple):
    date: date
    daily: Daily | None
    home: int | None
    """The viewer's ranked result."""


def month_of_days(player: Player | None, variant: str, month: date) -> list[list[Day | None]]:
    """Weeks from Monday; None pads the first and the last."""
    dailies = Daily.objects.filter(variant=variant, day__year=month.year, day__month=month.month)
    by_day = {daily.day: daily for daily in dailies}
    attempts = Attempt.objects.filter(player=player, daily__in=dailies, listed=True)
    results = dict(attempts.values_list("daily__day", "home")) if player else {}
    return [
        [Day(d, by_day.get(d), results.get(d)) if d.month == month.month else None for d in week]
        for week in calendar.Calendar().monthdatescalendar(month.year, month.month)
    ]
