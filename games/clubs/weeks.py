"""Opening a club's weeks and closing them. Whoever looks first does it, or else the server."""

from datetime import date, timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.clubs.changes import changing
from games.clubs.models import Club, Week, Win
from games.clubs.points import table_of
from games.daily.models import GRACE, today
from games.notices.sending import notify

WINNER = "clubs/winner"
A_WEEK = timedelta(days=7)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def this_week(club: Club) -> Week:
    monday, now = monday_of(today()), timezone.now()
    weeks = list(club.weeks.filter(closed=False).order_by("monday"))
    if weeks and weeks[-1].monday >= monday and weeks[0].closes_at > now:
        return weeks[-1]
    with changing(club.pk) as stored:
        return catch_up(stored)


def catch_up(club: Club) -> Week:
    """Inside `changing`, and before any change that must not reach into a week that is over."""
    monday, weeks = monday_of(today()), list(club.weeks.filter(closed=False).order_by("monday"))
    while not weeks or weeks[-1].monday < monday:
        next_monday = weeks[-1].monday + A_WEEK if weeks else monday
        weeks.append(club.weeks.create(monday=next_monday, variant=club.variant))
    for week in weeks:
        if week.closes_at <= timezone.now():
            _close(week)
    return weeks[-1]


def catch_up_all() -> None:
    unclosed = Week.objects.filter(club=OuterRef("pk"), closed=False)
    ended = unclosed.filter(monday__lt=monday_of((timezone.now() - GRACE).date()))
    for club in Club.objects.filter(Exists(ended)):
        this_week(club)


def _close(week: Week) -> None:
    winners = [line for line in table_of(week) if line.rank == 1]
    if not winners:
        week.delete()
        return
    week.closed = True
    week.save(update_fields=["closed"])
    Win.objects.bulk_create(Win(week=week, player_id=w.player_pk, points=w.total) for w in winners)
    club = week.club
    members = list(club.members.values_list("player", flat=True))
    for win in week.wins.select_related("player").order_by("pk"):
        assert win.player
        notify(
            members,
            WINNER,
            sender=win.player,
            about=week.get_absolute_url(),
            lasts=week.closes_at + A_WEEK - timezone.now(),
            club=club.name,
            points=win.points,
        )
