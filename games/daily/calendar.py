"""A month of dailies, with the viewer's results."""

import calendar
from datetime import date
from typing import NamedTuple

from games.daily.days import is_missable
from games.daily.models import Attempt, Daily
from games.play.result import Result
from games.players.visitors import Visitor


class Day(NamedTuple):
    date: date
    url: str
    """Empty for a day that cannot be played."""
    result: Result | None
    """The viewer's ranked result."""


def month_of_days(visitor: Visitor, variant: str, month: date) -> list[list[Day | None]]:
    """Weeks from Monday; None pads the first and the last."""
    dailies = Daily.objects.filter(variant=variant, day__year=month.year, day__month=month.month)
    dealt = set(dailies.values_list("day", flat=True))
    attempts = Attempt.objects.filter(player=visitor.circle.me or 0, daily__in=dailies, listed=True)
    results = {each.daily.day: each.result for each in attempts.select_related("daily__deal")}
    today = visitor.today

    def url(day: date) -> str:
        playable = (
            day in {today, *results} or is_missable(day, today) or (day in dealt and day < today)
        )
        return Daily(variant=variant, day=day).get_absolute_url() if playable else ""

    return [
        [Day(d, url(d), results.get(d)) if d.month == month.month else None for d in week]
        for week in calendar.Calendar().monthdatescalendar(month.year, month.month)
    ]
