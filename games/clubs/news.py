"""Telling a club's members who won the week, and the year."""

from collections.abc import Collection
from datetime import date, timedelta

from django.utils import timezone

from games.clubs.models import Club
from games.clubs.seasons import season_of
from games.daily.dates import newest_day, unsealed_at
from games.notices.models import Notice
from games.notices.sending import put_away, reword, store_notices
from games.players.models import Player

WINNER, CHAMPION = "clubs/winner", "clubs/champion"
_LASTS = {WINNER: timedelta(days=7), CHAMPION: timedelta(days=30)}


def update_news(club: Club) -> None:
    """Make its notices agree with its tables and its name. Inside `changing`."""
    # More than enough for a week and the time that its notice lasts.
    recent = club.weeks.filter(closed=True, monday__gte=newest_day() - timedelta(weeks=3))
    for week in recent.order_by("monday"):
        if lasts := _time_left(WINNER, week.days[-1]):
            wins = dict(week.wins.exclude(player=None).values_list("player", "points"))
            points = max(wins.values(), default=0)
            _tell(club, WINNER, week.get_absolute_url(), wins, lasts, points=points)
    year = newest_day().isocalendar().year - 1
    if lasts := _time_left(CHAMPION, date.fromisocalendar(year + 1, 1, 1) - timedelta(days=1)):
        best = {row.player_pk: row.total for row in season_of(club, year).champions if row.total}
        about = f"{club.get_absolute_url()}?season={year}"
        _tell(club, CHAMPION, about, best, lasts, points=max(best.values(), default=0), year=year)


def withdraw_news(club: Club, player: Player) -> None:
    put_away(player.notices.filter(kind__in=_LASTS, about__startswith=club.get_absolute_url()))


def _time_left(kind: str, last_day: date) -> timedelta:
    return max(unsealed_at(last_day) + _LASTS[kind] - timezone.now(), timedelta(0))


def _tell(
    club: Club, kind: str, about: str, winners: Collection[int], lasts: timedelta, **details: object
) -> None:
    """Of each winner once."""
    details["club"] = club.name
    told = Notice.objects.filter(kind=kind, about=about)
    put_away(untrue := told.exclude(sender__in=winners))
    untrue.delete()
    reword(told, **details)
    members = list(club.members.values_list("player", flat=True))
    untold = Player.objects.filter(pk__in=winners).exclude(pk__in=told.values("sender"))
    for winner in untold.order_by("pk"):
        store_notices(members, kind, sender=winner, about=about, lasts=lasts, **details)
