"""A week's table: points for each day's rank among the members, and the best five days count."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils.safestring import SafeString, mark_safe

from games.clubs.models import Club, Week
from games.daily.models import Attempt, Daily
from games.play.result import order_of, ranks_of

POINTS = (10, 8, 6, 5, 4, 3, 2)
"""For the first places. Everyone else who makes any progress has 1."""
DAYS_THAT_COUNT = 5


class Counted(NamedTuple):
    attempt_pk: int
    daily_pk: int
    played_by: int
    reached: int
    moves: int
    ms: int
    listed: bool
    member_pk: int

    @property
    def order(self) -> tuple[int, int, int]:
        return order_of(self.reached, self.moves, self.ms)


class Row(NamedTuple):
    rank: int
    player_pk: int
    total: int
    days: Sequence[int] = ()
    """The points of Monday to Sunday. 0 is a day without a result."""

    @property
    def cells_html(self) -> SafeString:
        """Each day's points, struck through if they do not count."""
        best = sorted(range(7), key=lambda day: -self.days[day])[:DAYS_THAT_COUNT]
        shown = (
            "" if not points else f"{points:d}" if day in best else f"<s>{points:d}</s>"
            for day, points in enumerate(self.days)
        )
        return mark_safe("".join(f'<td class="day">{cell}</td>' for cell in shown))


def points_for(rank: int) -> int:
    return POINTS[rank - 1] if rank <= len(POINTS) else 1


def total_of(days: Sequence[int]) -> int:
    return sum(sorted(days)[-DAYS_THAT_COUNT:])


def in_order(rows: Iterable[Row]) -> list[Row]:
    """Those that have points, best first and with their ranks."""
    scored = sorted((row for row in rows if row.total), key=lambda it: (-it.total, it.player_pk))
    ranks = ranks_of(-row.total for row in scored)
    return [row._replace(rank=ranks[-row.total]) for row in scored]


def points_by_day(
    results: Iterable[tuple[int, date, tuple[int, int, int]]],
) -> dict[int, list[int]]:
    """From whose, when and in what order, to each one's points from Monday to Sunday."""
    orders = defaultdict(list)
    for key, day, order in results:
        if order[0]:
            orders[day.weekday()].append((order, key))
    points: dict[int, list[int]] = defaultdict(lambda: [0] * 7)
    for weekday, of_the_day in orders.items():
        ranks = ranks_of(order for order, _ in of_the_day)
        for order, key in of_the_day:
            points[key][weekday] = points_for(ranks[order])
    return points


def results_of(club: Club, attempts: QuerySet[Attempt]) -> list[Counted]:
    """Its members' own, and those of places that they were given. Struck ones are among them.

    Where a member has two on one day the earlier counts, as it does when players are merged.
    """
    members = club.members.values("player")
    places = club.places.filter(heir__in=members).exclude(former__in=members)
    given = {place.former_id: place for place in places}
    theirs = attempts.filter(Q(player__in=members) | Q(player__in=given), game__isnull=False)
    fields = "pk", "daily", "player", "reached", "moves", "ms", "listed"
    rows = theirs.order_by("created_at", "pk").values_list(*fields, "created_at", named=True)
    found: dict[tuple[int, int], Counted] = {}
    # One that would have no points gives way.
    for row in sorted(rows, key=lambda row: (not row.listed, not row.reached)):
        place = given.get(row.player)
        if place is None or row.created_at <= place.given_at:
            counted = Counted._make([*row[: len(fields)], place.heir_id if place else row.player])
            found.setdefault((counted.daily_pk, counted.member_pk), counted)
    return list(found.values())


def results_in(week: Week) -> list[tuple[date, Counted]]:
    dailies = Daily.objects.filter(variant=week.variant, day__in=week.days)
    days = dict(dailies.values_list("pk", "day"))
    results = results_of(week.club, Attempt.objects.filter(daily__in=days))
    return [(days[result.daily_pk], result) for result in results]


def table_of(week: Week) -> list[Row]:
    if week.closed:
        lines = week.lines.order_by("pk").values_list("player", "total", "points")
        return in_order(Row(0, *line) for line in lines)
    listed = ((each.member_pk, day, each.order) for day, each in results_in(week) if each.listed)
    return in_order(Row(0, pk, total_of(days), days) for pk, days in points_by_day(listed).items())
