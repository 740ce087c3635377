"""Giving a member's place in a club to the guest that they have become."""

from django.core.exceptions import BadRequest
from django.utils import timezone

from games.clubs.changes import changing
from games.clubs.history import pass_on
from games.clubs.membership import take_out
from games.clubs.news import update_news
from games.clubs.running import club_run_by
from games.players.changes import lock_players
from games.players.models import Player
from games.players.visitors import Visitor
from games.transactions import writing
from games.words import gettext


def give_place(*, visitor: Visitor, public_id: str, former: Player, heir: Player) -> bool:
    """False unless both are members. Only the club's own rows change, and no game changes hands."""
    with writing():
        lock_players(visitor.player, former, heir)
        with changing(club_run_by(visitor, public_id).pk) as club:
            if former.pk in (club.founder_id, heir.pk):
                raise BadRequest(gettext("That place is not lost."))
            both = club.members.filter(player__in=[former, heir]).order_by("pk")
            if len(rows := list(both)) < 2:
                return False
            take_out(club, former)
            # The order of these rows is the order in which members would take the club over.
            both.update(id=rows[0].pk)

            club.places.filter(former__in=[former, heir]).delete()
            club.places.filter(heir=former).update(heir=heir)
            club.places.create(former=former, heir=heir, given_at=timezone.now())
            pass_on(club.weeks.all(), former, heir)
            update_news(club)
    return True
