"""One button that races a club."""

from games.clubs.changes import changing
from games.clubs.membership import club_of
from games.clubs.models import Club
from games.clubs.weeks import catch_up
from games.players.visitors import Visitor
from games.races import invitations, seating
from games.races.models import Race
from games.transactions import writing


def gathering_race(club: Club, visitor: Visitor) -> Race | None:
    """The club's race, while the visitor could still take a seat in it or has one."""
    return invitations.open_to(visitor).filter(pk=club.race_id or 0).first()


def race_the_club(*, visitor: Visitor, public_id: str) -> Race:
    """Join the race that is gathering, or else make one and invite every member."""
    with writing():
        visitor.become_player()
        with changing(club_of(visitor, public_id).pk) as club:
            if race := gathering_race(club, visitor):
                return seating.sit_down(visitor=visitor, race=race)
            club.race = seating.create_race(visitor=visitor, variant=catch_up(club).variant)
            club.save(update_fields=["race"])
            members = club.members.values_list("player", flat=True)
            invitations.invite(visitor=visitor, race=club.race, players=list(members))
    return club.race
