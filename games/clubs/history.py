"""A closed week. It is stored whole, and only a strike, a ban or a deletion changes it."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress

from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404

from games.clubs.changes import changing
from games.clubs.models import DayResult, Line, Member, Week, Win
from games.clubs.news import update_news
from games.clubs.points import points_by_day, results_in, total_of
from games.daily.models import Listing
from games.play.result import order_of
from games.players.models import Player


def store(week: Week) -> None:
    """Close it, inside `changing`. One in which nobody made any progress is not kept."""
    results = [(day, each) for day, each in results_in(week) if each.reached]
    if not results:
        week.delete()
        # It may have been the year's last.
        update_news(week.club)
        return
    members = sorted({each.member_pk for _, each in results})
    lines = Line.objects.bulk_create(Line(week=week, player_id=pk) for pk in members)
    line_of = dict(zip(members, lines, strict=True))
    DayResult.objects.bulk_create(
        DayResult(
            line=line_of[each.member_pk],
            day=day,
            played_by_id=each.played_by,
            reached=each.reached,
            moves=each.moves,
            ms=each.ms,
            listed=each.listed,
        )
        for day, each in results
    )
    week.closed = True
    _settle(week)


def relist(listings: Collection[Listing], listed: bool, **_: object) -> None:
    """Results are being struck, or put back."""
    changed, players = set(listings), {each.player for each in listings}
    for club_pk in _clubs_that_know(players):
        with suppress(Http404), changing(club_pk) as club:
            stored = DayResult.objects.filter(line__week__club=club, played_by__in=players)
            rows = stored.values_list("pk", "line__week", "played_by", "line__week__variant", "day")
            hit = {pk: week for pk, week, *listing in rows if tuple(listing) in changed}
            DayResult.objects.filter(pk__in=hit).update(listed=listed)
            # A week from release 0.2.0 has no line for a winner who had left by the upgrade.
            won = [
                win.week_id
                for win in Win.objects.filter(week__club=club, player__in=players).select_related(
                    "week"
                )
                if any((win.player_id, win.week.variant, day) in changed for day in win.week.days)
            ]
            _unsettle(club.weeks.filter(pk__in=[*hit.values(), *won]))


def strike_out(player: Player) -> None:
    """All that their lines hold, whoever played it, and all that they played for another's."""
    theirs = DayResult.objects.filter(Q(line__in=player.club_lines.all()) | Q(played_by=player))
    for club_pk in _clubs_that_know([player.pk]):
        with suppress(Http404), changing(club_pk) as club:
            results = theirs.filter(line__week__club=club, listed=True)
            _unsettle(club.weeks.filter(pk__in=results.values("line__week")))
            _unsettle(club.weeks.filter(pk__in=player.club_wins.values("week")))
            results.update(listed=False)


def pass_on(weeks: QuerySet[Week], former: Player, heir: Player) -> None:
    """The lines and wins of these weeks. No points and no rank change."""
    lines = Line.objects.filter(week__in=weeks)
    shared = lines.filter(player=heir, week__in=former.club_lines.values("week"))
    twice = list(shared.values_list("week", flat=True))
    lines.filter(player=former).update(player=heir)
    twins = list(lines.filter(player=heir, week__in=twice))
    _choose_for_the_season(twins)
    Line.objects.bulk_update(twins, ["in_season"])
    wins = former.club_wins.filter(week__in=weeks)
    wins.filter(week__in=heir.club_wins.values("week")).delete()
    wins.update(player=heir)


def settle_all() -> None:
    """A week at a time, since one ban can reach hundreds."""
    unsettled = Week.objects.filter(unsettled=True).order_by("-monday")
    for pk, club_pk in list(unsettled.values_list("pk", "club")):
        with suppress(Http404), changing(club_pk):
            for week in unsettled.filter(pk=pk):
                _settle(week)


def _clubs_that_know(players: Collection[int]) -> list[int]:
    """With those that they are in now, where a week may be closing this moment."""
    return sorted(
        {
            *Member.objects.filter(player__in=players).values_list("club", flat=True),
            *Line.objects.filter(player__in=players).values_list("week__club", flat=True),
            *Win.objects.filter(player__in=players).values_list("week__club", flat=True),
            *DayResult.objects.filter(played_by__in=players).values_list(
                "line__week__club", flat=True
            ),
        }
    )


def _unsettle(weeks: QuerySet[Week]) -> None:
    if weeks.update(unsettled=True):
        # If this fails, the chore does it.
        transaction.on_commit(settle_all, robust=True)


def _settle(week: Week) -> None:
    """Work out its points and winners from its results, and make its notices agree."""
    listed = DayResult.objects.filter(line__week=week, listed=True)
    rows = listed.values_list("line", "day", "reached", "moves", "ms")
    points = points_by_day((line, day, order_of(*result)) for line, day, *result in rows)
    lines = list(week.lines.order_by("pk"))
    before = [(line.points, line.in_season) for line in lines]
    for line in lines:
        line.points, line.total = points[line.pk], total_of(points[line.pk])
    _choose_for_the_season(lines)
    changed = (
        it for it, was in zip(lines, before, strict=True) if (it.points, it.in_season) != was
    )
    Line.objects.bulk_update(changed, ["points", "total", "in_season"])
    week.unsettled = False
    week.save(update_fields=["closed", "unsettled"])
    best = max((line.total for line in lines), default=0)
    _crown(week, {line.player_id for line in lines if line.total == best > 0}, best)


def _choose_for_the_season(lines: Iterable[Line]) -> None:
    each_ones = defaultdict(list)
    for line in lines:
        each_ones[line.week_id, line.player_id].append(line)
    for twins in each_ones.values():
        for line in twins:
            line.in_season = line is max(twins, key=lambda twin: twin.total)


def _crown(week: Week, winners: set[int], points: int) -> None:
    week.wins.all().delete()
    Win.objects.bulk_create(Win(week=week, player_id=pk, points=points) for pk in sorted(winners))
    update_news(week.club)
