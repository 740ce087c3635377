"""One button that races a club."""

from django.db.models import Q

from games.clubs.changes import changing
from games.clubs.membership import club_of
from games.clubs.models import Club
from games.clubs.weeks import this_week
from games.players.circles import Circle
from games.players.models import Player
from games.players.visitors import Visitor
from games.races import invitations, seating
from games.races.models import MOST_RACERS, Race
from games.transactions import writing


def gathering_race(club: Club, visitor: Visitor) -> Race | None:
    """The club's race, while the visitor could still take a seat in it or has one."""
    return invitations.open_to(visitor).filter(pk=club.race_id or 0).first()


def shut_out_of_races(club: Club, removed: Player) -> None:
    """Of the club's races, and any other that they were asked to only for being in the club."""
    members = set(club.members.values_list("player", flat=True))
    asked = invitations.invited_by(members - Circle.of(removed).friends, removed.pk)
    its_own = Q(pk=club.race_id or 0) | Q(club_night__club=club)
    races = Race.objects.filter(its_own | Q(public_id__in=asked), begun=0)
    for race in races.order_by("pk"):
        invitations.shut_out(removed, race)


def race_the_club(*, visitor: Visitor, public_id: str) -> Race:
    """Join the race that is gathering, or else make one and invite every member."""
    with writing():
        visitor.become_player()
        with changing(club_of(visitor, public_id).pk) as club:
            if race := gathering_race(club, visitor):
                return seating.sit_down(visitor=visitor, race=race)
            variant = this_week(club, visitor.today).variant
            race = seating.create_race(visitor=visitor, variant=variant)
            members = club.members.values_list("player", flat=True)
            # A block may keep one member out of a race that is still open to the others.
            if club.race and invitations.gathering().filter(pk=club.race_id, size__lt=MOST_RACERS):
                members = members.exclude(player__racers__race=club.race)
            else:
                club.race = race
                club.save(update_fields=["race"])
            invitations.invite(visitor=visitor, race=race, players=list(members))
    return race
