"""A club's year: its closed weeks, added up. A week is in the year of its Thursday."""

from datetime import date
from typing import NamedTuple

from django.db.models import Sum

from games.clubs.models import Club, Line
from games.clubs.points import Row, in_order


class Season(NamedTuple):
    year: int
    rows: list[Row]
    over: bool

    @property
    def champions(self) -> list[Row]:
        return [row for row in self.rows if row.rank == 1 and self.over]


def years_of(club: Club) -> list[int]:
    """Those in which a week was won, latest first."""
    mondays = club.weeks.filter(wins__isnull=False).values_list("monday", flat=True)
    return sorted({monday.isocalendar().year for monday in mondays}, reverse=True)


def season_of(club: Club, year: int) -> Season:
    first, after = (date.fromisocalendar(each, 1, 1) for each in (year, year + 1))
    weeks = club.weeks.filter(monday__gte=first, monday__lt=after)
    lines = Line.objects.filter(week__in=weeks, in_season=True)
    totals = lines.values_list("player").annotate(Sum("total"))
    over = not club.weeks.filter(closed=False, monday__lt=after).exists()
    return Season(year, in_order(Row(0, *each) for each in totals), over)
