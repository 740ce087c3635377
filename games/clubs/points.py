"""A week's table: points for each day's rank among the members, and the best five days count."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from django.db.models import Q, QuerySet
from django.utils.safestring import SafeString, mark_safe

from games.clubs.models import Club, Week
from games.daily.models import Attempt, Daily
from games.play.result import order_of

POINTS = (10, 8, 6, 5, 4, 3, 2)
"""For the first places. Everyone else who gets a card home has 1."""
DAYS_THAT_COUNT = 5

K = TypeVar("K", bound=tuple[int, ...])


class Counted(NamedTuple):
    attempt_pk: int
    daily_pk: int
    member_pk: int
    home: int
    order: tuple[int, ...]


class Line(NamedTuple):
    rank: int
    player_pk: int
    days: list[int]
    """The points of Monday to Sunday. 0 is a day without a result."""
    total: int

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


def ranked(orders: Sequence[tuple[K, int]]) -> Iterator[tuple[int, int]]:
    """From (order, key), lowest order first, to (rank, key). Equals share the better rank."""
    rank, last = 0, None
    for place, (order, key) in enumerate(sorted(orders), 1):
        if order != last:
            rank, last = place, order
        yield rank, key


def results_of(club: Club, attempts: QuerySet[Attempt]) -> list[Counted]:
    """Those that count in the club: its members' own, and those of places that they were given.

    Where a member has two on one day the earlier counts, as it does when players are merged.
    """
    members = club.members.values("player")
    places = club.places.filter(heir__in=members).exclude(former__in=members)
    given = {place.former_id: place for place in places}
    theirs = Q(player__in=members) | Q(player__in=given)
    rows = attempts.filter(theirs, listed=True).values_list(
        "created_at", "pk", "daily", "player", "home", "moves", "ms"
    )
    found: dict[tuple[int, int], Counted] = {}
    # One with no card home gives way, as it would have no points.
    for began, pk, daily, player, home, moves, ms in sorted(rows, key=lambda r: (not r[4], r)):
        place = given.get(player)
        if place is None or began <= place.given_at:
            member = place.heir_id if place else player
            counted = Counted(pk, daily, member, home, order_of(home, moves, ms))
            found.setdefault((daily, member), counted)
    return list(found.values())


def table_of(week: Week) -> list[Line]:
    """The members who have points, best first."""
    dailies = Daily.objects.filter(variant=week.variant, day__range=(week.monday, week.days[-1]))
    weekday = {pk: day.weekday() for pk, day in dailies.values_list("pk", "day")}
    orders = defaultdict(list)
    for result in results_of(week.club, Attempt.objects.filter(daily__in=weekday)):
        if result.home:
            orders[weekday[result.daily_pk]].append((result.order, result.member_pk))
    days: dict[int, list[int]] = defaultdict(lambda: [0] * 7)
    for day, of_the_day in orders.items():
        for rank, player in ranked(of_the_day):
            days[player][day] = points_for(rank)
    totals = {player: sum(sorted(each)[-DAYS_THAT_COUNT:]) for player, each in days.items()}
    order = [((-total,), player) for player, total in totals.items()]
    return [Line(rank, player, days[player], totals[player]) for rank, player in ranked(order)]
