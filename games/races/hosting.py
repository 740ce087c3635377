"""What a race's host can do, and who may take over from one who has vanished."""

from datetime import datetime, timedelta

from django.core.exceptions import PermissionDenied
from django.utils import timezone, translation

from games import rates
from games.players.models import Player, Presence
from games.players.names import computer_name
from games.players.presence import STAY
from games.players.visitors import Visitor
from games.races.changes import TooLate, changing, seat_of
from games.races.ending import end_round, only_computers_play
from games.races.models import FEWEST_RACERS, MOST_COMPUTERS, Race, Racer
from games.races.planning import set_hour
from games.races.seating import add_seat, free_seat, make_host, require_room, unseating
from games.words import gettext

AWAY = timedelta(minutes=2)
"""With no page of the site open for so long, a host has vanished."""


def require_host(visitor: Visitor, race: Race) -> None:
    if visitor.player is None or race.host_id != visitor.player.pk:
        raise PermissionDenied(gettext("Only the host can do that."))


def start(*, visitor: Visitor, public_id: str) -> None:
    """Ask for the next round: the first, or in a pause the one that would follow by itself."""
    with changing(public_id, visitor.player) as race:
        require_host(visitor, race)
        if race.state == "gathering" and race.seated.count() < FEWEST_RACERS:
            raise TooLate(gettext("A race needs two. Send its link, or add the computer."))
        if race.state in ("gathering", "pause"):
            race.called_at = timezone.now()


def plan(*, visitor: Visitor, public_id: str, hour: datetime | None) -> None:
    with changing(public_id, visitor.player) as race:
        require_host(visitor, race)
        if race.begun:
            raise TooLate(gettext("This race has already started."))
        set_hour(race, hour, by=race.host_id)


def end_now(*, visitor: Visitor, public_id: str, number: int | None = None) -> None:
    """The round of that `number`, if it is still running. Any racer may skip computers' moves."""
    with changing(public_id, visitor.player) as race:
        latest = race.round
        if latest and only_computers_play(latest.all_runs()) and race.host != visitor.player:
            seat_of(visitor.player, race)
        else:
            require_host(visitor, race)
        if latest and race.state == "running" and number in (None, latest.number):
            end_round(latest, timezone.now())


def seat_computer(*, visitor: Visitor, race: Race, level: int) -> None:
    with changing(race.public_id, visitor.player) as race:
        require_host(visitor, race)
        if race.begun:
            raise TooLate(gettext("This race has already started."))
        require_room(race)
        if race.computers.count() >= MOST_COMPUTERS:
            raise TooLate(gettext("The computer can take {most} seats.", most=MOST_COMPUTERS))
        rates.spend("games", visitor.circle.me)
        with translation.override(None):
            name = computer_name(level)
        add_seat(race, Player.objects.create(name=name, computer_level=level))
        if race.waiting_until:
            race.waiting_until, race.called_at = None, timezone.now()


def remove(*, visitor: Visitor, public_id: str, player: Player) -> None:
    """Their name goes from its pages, and they cannot come back."""
    with unseating(public_id, player, visitor.player) as race:
        require_host(visitor, race)
        seat = race.racers.filter(player=player).first()
        if seat and race.state != "over" and player != visitor.player:
            if not player.computer_level:
                race.bars.get_or_create(player=player)
            free_seat(race, seat, Racer.Gone.REMOVED)


def hand_over(*, visitor: Visitor, public_id: str, player: Player | None) -> None:
    with changing(public_id, visitor.player, player) as race:
        if player and race.host_id == player.pk:
            return
        require_host(visitor, race)
        if not player or player.computer_level or not race.seated.filter(player=player).exists():
            raise TooLate(gettext("That player is no longer in this race."))
        make_host(race, player.pk)


def take_over(*, visitor: Visitor, public_id: str) -> None:
    with changing(public_id, visitor.player) as race:
        seat, vacant = seat_of(visitor.player, race), vacant_from(race)
        if race.host_id != seat.player_id:
            if vacant is None or timezone.now() < vacant:
                raise TooLate(gettext("The host is here."))
            make_host(race, seat.player_id)


def vacant_from(race: Race) -> datetime | None:
    """When any racer may take over, unless the host is seen again. Never before its hour."""
    if race.paired or race.state == "over":
        return None
    until = Presence.objects.filter(player=race.host_id).values_list("until", flat=True).first()
    planned = None if race.begun else race.hour
    return max(filter(None, (race.host_since, planned, until and until - STAY))) + AWAY
