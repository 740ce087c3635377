"""A club's weekly game night: an ordinary match with an hour, which is made a week ahead."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.clubs.changes import changing
from games.clubs.models import Club, Member, WeeklyNight
from games.notices.sending import put_away
from games.players.models import Player
from games.races import changes, planning
from games.races.models import FORSAKEN, Race
from games.races.seating import make_host


def plan_nights(club: Club, **plan: Any) -> None:
    """Inside `changing`. The `plan` has a `WeeklyNight`'s fields. Those who have joined stay."""
    weekly = WeeklyNight(**plan)
    plan["latest_hour"] = weekly.hour_after(timezone.now())
    weekly, _ = WeeklyNight.objects.update_or_create(club=club, defaults=plan)
    if coming := _to_come(club).first():
        with changes.changing(coming.public_id) as race:
            if not race.begun:
                race.length, race.minutes = weekly.length, weekly.minutes
                race.reserved = race.reserved[: race.length]
                planning.set_hour(race, weekly.latest_hour, by=club.founder_id)
                return
    _make_next(club, weekly)


def stop_nights(club: Club) -> None:
    """Inside `changing`. The next one loses its hour, and is no longer the club's."""
    WeeklyNight.objects.filter(club=club).delete()
    for coming in _to_come(club):
        with changes.changing(coming.public_id) as race:
            if not race.begun:
                planning.set_hour(race, None, by=club.founder_id)
                club.nights.filter(race=race).delete()


def follow_the_club(club: Club, former_founder: int | None = None) -> None:
    """Inside `changing`: the next one has the club's variant, and its founder for a host."""
    for coming in _to_come(club):
        with changes.changing(coming.public_id) as race:
            if race.variant != club.variant and not race.begun:
                race.variant, race.reserved = club.variant, []
            if former_founder and race.host_id == former_founder:
                make_host(race, club.founder_id)


def withdraw_reminder(club: Club, player: Player) -> None:
    """From someone who has left the club, unless they have a seat."""
    for race in _to_come(club).exclude(racers__player=player):
        put_away(planning.reminders(race).filter(player=player))


def make_nights() -> None:
    due = WeeklyNight.objects.filter(latest_hour__lte=timezone.now())
    for club_pk in list(due.values_list("club", flat=True)):
        with changing(club_pk) as club:
            if weekly := due.filter(club=club).first():
                weekly.latest_hour = weekly.hour_after(timezone.now())
                weekly.save()
                _make_next(club, weekly)


def next_night(club: Club) -> Race | None:
    """The one under way, or else the next."""
    lately = timezone.now() - FORSAKEN
    open_ = Q(begun=0, hour__gt=lately) | Q(rounds__deal__sealed_until__gt=lately)
    races = Race.objects.filter(open_, club_night__club=club).distinct().order_by("pk")
    return next((race for race in races if race.state != "over"), None)


def past_nights(club: Club, most: int | None) -> list[Race]:
    begun = Race.objects.filter(club_night__club=club, begun__gt=0).order_by("-pk")
    races = begun.prefetch_related("rounds")[: most and most + 1]
    return [race for race in races if race.state == "over"][:most]


def members_expected(race: Race) -> Iterable[int]:
    return Member.objects.filter(club__nights__race=race).values_list("player", flat=True)


def _to_come(club: Club) -> QuerySet[Race]:
    return Race.objects.filter(club_night__club=club, begun=0, hour__gt=timezone.now())


def _make_next(club: Club, weekly: WeeklyNight) -> None:
    race = Race.objects.create(
        variant=club.variant,
        minutes=weekly.minutes,
        length=weekly.length,
        hour=weekly.latest_hour,
        host_id=club.founder_id,
        due_at=timezone.now(),
    )
    club.nights.create(race=race)
