"""People and computers take seats in a race, and give them up."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.utils import timezone

from games import rates
from games.notices.models import Notice
from games.notices.sending import put_away, still_waiting
from games.play.finding import lock_contests
from games.players.changes import lock_players
from games.players.circles import Circle
from games.players.friends import require_good_standing
from games.players.models import Player
from games.players.visitors import Visitor
from games.races.changes import TooLate, changing
from games.races.ending import end_if_decided, end_round, only_computers_play, stop_playing
from games.races.models import FEWEST_RACERS, MOST_RACERS, Race, Racer, unfinished
from games.races.summons import summon
from games.transactions import writing
from games.words import gettext

INVITATION = "races/invitation"


def create_race(*, visitor: Visitor, **options: Any) -> Race:
    """The `options` are the race's fields."""
    with writing():
        host = visitor.become_player()
        rates.spend("games", host.pk)
        race = Race.objects.create(host=host, **{"variant": "yukon", "minutes": 10} | options)
        return sit_down(visitor=visitor, race=race)


@contextmanager
def unseating(public_id: str, player: Player | None, by: Player | None = None) -> Iterator[Race]:
    """`changing`, for whatever may stop this player's game."""
    with writing():
        lock_players(player, by)
        if player:
            lock_contests(player)
        with changing(public_id) as race:
            yield race


def sit_down(*, visitor: Visitor, race: Race) -> Race:
    """A latecomer plays the time that is left. A rematch starts once everyone is back."""
    with writing():
        player = visitor.become_player()
        before = _step_out_of_the_race_before(race, player)
        with changing(race.public_id, player) as race:
            seated = set(race.seated.values_list("player", flat=True))
            if player.pk not in seated:
                require_room(race)
                require_good_standing(player)
                blocked = _doorkeepers(race, seated) & visitor.circle.shunned
                if blocked or race.bars.filter(player=player).exists():
                    raise PermissionDenied(gettext("You cannot join this race."))
                add_seat(race, player)
                seated.add(player.pk)
            put_away(player.notices.filter(about=race.get_absolute_url()))
            if before and not race.begun:
                _welcome_back(race, before, player, seated)
    return race


def _doorkeepers(race: Race, seated: Collection[int | None]) -> set[int]:
    """Those whose blocks keep someone out. At a game night, a guest's only hides the name."""
    return {pk for pk in ([race.host_id] if race.is_a_night else seated) if pk}


def _step_out_of_the_race_before(rematch: Race, player: Player) -> Race | None:
    before = Race.objects.filter(rematch=rematch).first()
    if before is None:
        return None
    with unseating(before.public_id, player) as before:
        if before.round and before.in_a_round:
            for seat in before.seated.filter(player=player):
                stop_playing(before, seat)
            if only_computers_play(before.round.all_runs()):
                end_round(before.round, timezone.now())
    return before


def _welcome_back(rematch: Race, before: Race, player: Player, seated: set[int]) -> None:
    """Inside `changing`. A game night stays its host's, whichever guest asked for another."""
    if before.is_a_night and before.host_id == player.pk:
        make_host(rematch, player.pk)
    missing = before.people.exclude(player__in=seated)
    complete = rematch.paired or not missing.exists()
    if complete and len(seated) >= FEWEST_RACERS and not rematch.hour:
        rematch.called_at = rematch.called_at or timezone.now()


def add_seat(race: Race, player: Player) -> None:
    """Inside `changing`. Someone who had left gets their own seat back, with its points."""
    seat, _ = race.racers.update_or_create(player=player, defaults={"gone": ""})
    if race.round and race.in_a_round:
        run, _ = race.round.runs.get_or_create(racer=seat)
        if not run.played:
            summon([player.pk], race.round)
    if race.host_id is None and not race.paired and not player.computer_level:
        make_host(race, player.pk)
    withdraw_invitations(race)


def make_host(race: Race, player: int | None) -> None:
    race.host_id, race.host_since = player, timezone.now()


def pass_hosting_on(race: Race) -> None:
    """To the first of the other people to have come."""
    heirs = race.people.exclude(player=race.host_id)
    make_host(race, heirs.values_list("player", flat=True).first())


def require_room(race: Race) -> None:
    if race.state == "over":
        raise TooLate(gettext("This race is over."))
    if race.paired and race.begun:
        raise TooLate(gettext("This race has already started. You can follow it here."))
    if race.seated.count() >= MOST_RACERS:
        raise TooLate(gettext("This race is full: it has {most} players.", most=MOST_RACERS))


def withdraw_invitations(race: Race) -> None:
    """Those whose sender has left it, and those to someone who could not take a seat."""
    waiting = still_waiting(Notice.objects.filter(kind=INVITATION, about=race.get_absolute_url()))
    if not waiting.exists():
        return
    seated = [pk for pk in race.seated.values_list("player", flat=True) if pk]
    circles = Circle.of_each(_doorkeepers(race, seated)).values()
    shunned = {pk for circle in circles for pk in circle.shunned}
    untrue = ~Q(sender__in=seated) | Q(player__in=shunned)
    untrue |= Q(player__in=race.bars.values("player"))
    if len(seated) >= MOST_RACERS:
        untrue |= ~Q(player__in=seated)
    put_away(waiting.filter(untrue))


def leave(*, visitor: Visitor, public_id: str) -> None:
    with unseating(public_id, visitor.player) as race:
        seat = race.seated.filter(player=visitor.circle.me or 0).first()
        if seat and race.state != "over":
            free_seat(race, seat)


def free_seat(race: Race, seat: Racer, why: Racer.Gone = Racer.Gone.LEFT) -> None:
    """Inside `unseating`. What was played in it stays, and the others' points with it."""
    stop_playing(race, seat)
    if race.begun:
        seat.gone = why
        seat.save()
    else:
        seat.delete()
    if race.host_id == seat.player_id:
        pass_hosting_on(race)
    people = race.people
    if not race.begun:
        if not people.exists():
            race.racers.all().delete()
        if race.seated.count() < FEWEST_RACERS:
            race.called_at = None
    elif not people.exists():
        race.length = race.begun
    race.waiting_until = None
    put_away(Notice.objects.filter(about=race.get_absolute_url(), player=seat.player_id or 0))
    withdraw_invitations(race)
    end_if_decided(race)


def unseat_the_unwelcome(player: Player, **_: object) -> None:
    """For a ban, and for a block or a merge that comes while a race gathers."""
    for race in unfinished().filter(racers__player=player, racers__gone=""):
        for seat in _unwelcome(race) if race.state != "over" else ():
            with unseating(race.public_id, seat.player) as locked:
                if seat in _unwelcome(locked):
                    free_seat(locked, seat)
        withdraw_invitations(race)


def _unwelcome(race: Race) -> list[Racer]:
    """Of two who block each other, a game night's host keeps the seat, or else the earlier."""
    seats = list(race.seated.select_related("player"))
    keepers = _doorkeepers(race, [seat.player_id for seat in seats])
    circles = Circle.of_each(() if race.begun else keepers)
    found, kept_out = [], set[int]()
    if race.is_a_night:
        kept_out.update(*(circle.shunned for circle in circles.values()))
    for seat in seats:
        if seat.player_id in kept_out or (seat.player and seat.player.banned):
            found.append(seat)
        else:
            kept_out |= circles.get(seat.player_id or 0, Circle()).shunned
    return found
