"""Asking friends to a race, and finding the races that friends have opened."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games import rates
from games.notices.models import Notice
from games.notices.sending import put_away, store_notices
from games.players.models import Player
from games.players.visitors import Visitor
from games.races.changes import changing, find_race, seat_of
from games.races.models import MOST_RACERS, Race, Racer
from games.races.seating import (
    INVITATION,
    create_race,
    free_seat,
    pass_hosting_on,
    sit_down,
    withdraw_invitations,
)
from games.transactions import writing
from games.words import gettext

OPEN_FOR = timedelta(minutes=30)
"""How long a race that has not started is offered, or how near its hour. Its link outlasts it."""
MOST_LISTED = 6


def gathering() -> QuerySet[Any]:
    """Races that are on offer, each with its `size`."""
    fresh = Race.objects.filter(begun=0, waiting_until=None)
    now = timezone.now()
    near = Q(hour__range=(now - OPEN_FOR, now + OPEN_FOR))
    fresh = fresh.filter(Q(hour=None, created_at__gt=now - OPEN_FOR) | near)
    return fresh.annotate(size=Count("racers")).filter(size__gt=0)


def open_to(visitor: Visitor) -> QuerySet[Race]:
    """Races that are gathering, and in which the visitor has a seat or could take one."""
    circle, seats = visitor.circle, Racer.objects.filter(race=OuterRef("pk"))
    races: QuerySet[Race] = gathering().exclude(Exists(seats.filter(player__in=circle.shunned)))
    races = races.exclude(bars__player=circle.me or 0)
    races = races.annotate(mine=Exists(seats.filter(player=circle.me or 0)))
    return races.filter(Q(size__lt=MOST_RACERS) | Q(mine=True))


def friends_races(visitor: Visitor) -> list[tuple[Race, list[Player]]]:
    """Those whose host is a friend who can be found, each with its racers."""
    circle = visitor.circle
    if not circle.friends:
        return []
    with_friends = Racer.objects.filter(race=OuterRef("pk"), player__in=circle.friends)
    races = open_to(visitor).filter(Exists(with_friends)).order_by("-pk")
    seated = (
        (race, _host_first(race))
        for race in races.prefetch_related("racers__player")[: 3 * MOST_LISTED]
    )
    return [
        (race, players)
        for race, players in seated
        if players and players[0].pk in circle.friends and circle.may_find(players[0])
    ][:MOST_LISTED]


def _host_first(race: Race) -> list[Player]:
    players = [racer.player for racer in race.racers.all() if racer.player]
    return sorted(players, key=lambda player: player.pk != race.host_id)


def invite(*, visitor: Visitor, race: Race, players: Collection[int]) -> None:
    """Inside `writing()`. A player's invitation replaces their earlier one to the same people."""
    sender, address = visitor.become_player(), race.get_absolute_url()
    players = set(players) - {sender.pk}
    earlier = Notice.objects.filter(kind=INVITATION, sender=sender, player__in=players)
    put_away(earlier.exclude(about=address))
    store_notices(
        players,
        INVITATION,
        sender=sender,
        about=address,
        lasts=OPEN_FOR,
        variant=race.rules.name,
        urgent=True,
    )
    withdraw_invitations(race)


def shut_out(player: Player, race: Race) -> None:
    """Take back their invitation and their seat, unless it has started. Lock the player first."""
    with changing(race.public_id) as race:
        if race.state == "gathering":
            race.bars.get_or_create(player=player)
            put_away(player.notices.filter(about=race.get_absolute_url()))
            if seat := race.racers.filter(player=player).first():
                free_seat(race, seat)
            elif race.host_id == player.pk:
                pass_hosting_on(race)


def ask_to_race(*, visitor: Visitor, friend: Player, public_id: str | None) -> Race:
    """Ask a friend to one's own race, or to a new one. If they have asked first, accept."""
    with writing():
        player = visitor.become_player()
        if friend.pk not in visitor.circle.friends:
            raise PermissionDenied(
                gettext("Only a friend, or a member of your club, can be asked to race.")
            )
        if public_id:
            race = find_race(public_id)
            seat_of(player, race)
        elif theirs := _invitation_from(friend, visitor):
            return sit_down(visitor=visitor, race=theirs)
        else:
            race = create_race(visitor=visitor)
        with changing(race.public_id, player) as race:
            if race.state == "gathering":
                rates.spend("invitations", player.pk)
                invite(visitor=visitor, race=race, players=[friend.pk])
    return race


def invited_by(senders: Collection[int], player: int) -> list[str]:
    """The ids of the races to which any of them has asked the player."""
    asked = Notice.objects.filter(kind=INVITATION, sender__in=senders, player=player)
    return [address.split("/")[-1] for address in asked.values_list("about", flat=True)]


def _invitation_from(friend: Player, visitor: Visitor) -> Race | None:
    ids = invited_by([friend.pk], visitor.circle.me or 0)
    theirs = friend.racers.values("race")
    return open_to(visitor).filter(public_id__in=ids, pk__in=theirs).order_by("pk").last()
