"""Opening a club's weeks and closing them. Whoever looks first does it, or else the server."""

from datetime import date, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.clubs.changes import changing
from games.clubs.history import store
from games.clubs.models import Club, Week
from games.daily.dates import newest_day
from games.daily.models import Attempt, Daily
from games.players.visitors import Visitor
from games.players.zones import today_in, zone_or_utc

A_WEEK = timedelta(days=7)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def this_week(club: Club, today: date) -> Week:
    """For someone whose date that is. Members further east or west may be in another."""
    _keep_up(club)
    return club.weeks.filter(monday__gte=monday_of(today)).earliest("monday")


def variants_for(visitor: Visitor) -> list[str]:
    """What the visitor's clubs play this week."""
    clubs = Club.objects.filter(members__player=visitor.circle.me or 0).order_by("members")
    weeks = Week.objects.filter(club__in=clubs, monday=monday_of(visitor.today))
    begun = dict(weeks.values_list("club", "variant"))
    return [begun.get(pk, variant) for pk, variant in clubs.values_list("pk", "variant")]


def catch_up(club: Club) -> list[Week]:
    """Inside `changing`, and before any change that must not reach into a week that is over.

    A week opens when its Monday begins anywhere. Returns those that are open.
    """
    weeks = _open_weeks(club)
    while not weeks or weeks[-1].monday < monday_of(newest_day()):
        monday = _monday_after(weeks[-1]) if weeks else monday_of(today_in(club.founder.time_zone))
        weeks.append(club.weeks.create(monday=monday, variant=club.variant))
    while _is_over(weeks[0]):
        store(weeks.pop(0))
    return weeks


def catch_up_all() -> None:
    ending = Week.objects.filter(closed=False, monday__lt=monday_of(newest_day()))
    for club in Club.objects.filter(pk__in=ending.values("club")):
        _keep_up(club)


def attempts_in(week: Week) -> QuerySet[Attempt]:
    """Those that its members have begun."""
    dailies = {"daily__variant": week.variant, "daily__day__in": week.days}
    return Attempt.objects.filter(
        player__in=week.club.members.values("player"), listed=True, **dailies
    )


def _keep_up(club: Club) -> None:
    weeks = _open_weeks(club)
    if not weeks or weeks[-1].monday < monday_of(newest_day()) or _is_over(weeks[0]):
        with changing(club.pk) as stored:
            catch_up(stored)


def _monday_after(week: Week) -> date:
    """Weeks that are over everywhere and had no daily, as when the server was off, are left out."""
    monday, last_week = week.monday + A_WEEK, monday_of(newest_day()) - A_WEEK
    daily = Daily.objects.filter(day__range=(monday, last_week)).order_by("day").first()
    return max(monday, monday_of(daily.day) if daily else last_week)


def _open_weeks(club: Club) -> list[Week]:
    return list(club.weeks.filter(closed=False).order_by("monday"))


def _is_over(week: Week) -> bool:
    """Sunday has ended for every member, and none is in the hour that they have to finish in."""
    sunday = week.days[-1]
    if newest_day() <= sunday:
        return False
    zones = {week.club.founder.zone, *week.club.members.values_list("player__zone", flat=True)}
    if any(today_in(zone_or_utc(zone)) <= sunday for zone in zones):
        return False
    return not attempts_in(week).filter(game__due_at__gt=timezone.now()).exists()
