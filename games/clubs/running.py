"""What only a club's founder can do."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import Any

from django.core.exceptions import BadRequest, PermissionDenied

from games.clubs import nights
from games.clubs.changes import changing
from games.clubs.membership import club_of, take_out
from games.clubs.models import LONGEST_NAME, Club
from games.clubs.news import update_news
from games.clubs.racing import shut_out_of_races
from games.clubs.weeks import attempts_in, catch_up
from games.players.changes import lock_players
from games.players.models import Player, new_code
from games.players.names import clean_name
from games.players.visitors import Visitor
from games.transactions import writing
from games.words import gettext


def set_up(*, visitor: Visitor, public_id: str, name: str | None, variant: str | None) -> None:
    """A week that any member has begun keeps its variant. Raises `BadName`."""
    with _as_founder(visitor, public_id) as club:
        weeks = catch_up(club)
        club.name = club.name if name is None else clean_name(name, LONGEST_NAME)
        club.variant = variant or club.variant
        club.save(update_fields=["name", "variant"])
        update_news(club)
        nights.follow_the_club(club)
        unbegun = takewhile(lambda week: not attempts_in(week).exists(), reversed(weeks))
        club.weeks.filter(pk__in=[week.pk for week in unbegun]).update(variant=club.variant)


def set_weekly_night(*, visitor: Visitor, public_id: str, plan: dict[str, Any] | None) -> None:
    """With no `plan`, there are no more."""
    with _as_founder(visitor, public_id) as club:
        if plan:
            nights.plan_nights(club, zone=visitor.zone.key, **plan)
        else:
            nights.stop_nights(club)


def replace_link(*, visitor: Visitor, public_id: str) -> None:
    with _as_founder(visitor, public_id) as club:
        _replace_link(club)


def remove(*, visitor: Visitor, public_id: str, member: Player) -> bool:
    """False if they had left. The link is replaced too, or it would bring them back."""
    with _as_founder(visitor, public_id, member) as club:
        if member.pk == club.founder_id:
            raise BadRequest(gettext("That is you."))
        if present := club.members.filter(player=member).exists():
            take_out(club, member)
            shut_out_of_races(club, member)
            _replace_link(club)
    return present


def hand_over(*, visitor: Visitor, public_id: str, member: Player) -> bool:
    """False if they had left."""
    with writing():
        # Locked first, so that a second copy of the request finds it done.
        lock_players(visitor.player, member)
        if club_of(visitor, public_id).founder_id == member.pk:
            return True
        with _as_founder(visitor, public_id, member) as club:
            if present := club.members.filter(player=member).exists():
                club.founder = member
                club.save(update_fields=["founder"])
                nights.follow_the_club(club, former_founder=visitor.circle.me)
    return present


def club_run_by(visitor: Visitor, public_id: str) -> Club:
    club = club_of(visitor, public_id)
    if club.founder_id != visitor.circle.me:
        raise PermissionDenied(gettext("Only the club's founder can do that."))
    return club


def _replace_link(club: Club) -> None:
    club.invite_code = new_code()
    club.save(update_fields=["invite_code"])


@contextmanager
def _as_founder(visitor: Visitor, public_id: str, other: Player | None = None) -> Iterator[Club]:
    with writing():
        lock_players(visitor.player, other)
        # The role cannot pass on while its holder is locked.
        with changing(club_run_by(visitor, public_id).pk) as club:
            yield club
