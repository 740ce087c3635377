"""Ending a race, and doing it again."""

from datetime import datetime

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from games import rates
from games.play.models import MILLISECOND
from games.play.timekeeping import call_time
from games.players.circles import Circle
from games.players.friends import require_good_standing
from games.players.visitors import Visitor
from games.races.changes import changing, find_race, seat_of
from games.races.invitations import invite
from games.races.models import Race, Racer
from games.races.seating import add_seat, sit_down
from games.words import gettext


def end_if_decided(race: Race) -> None:
    """Once no person is left playing, inside `writing()`.

    Computers play on in their own time, unless every person has finished ahead of them.
    """
    # Racers who finish together take turns here, so the last of them sees all the others.
    race = find_race(race.public_id, lock=True)
    racers = _racers(race)
    if not (race.deal and race.starts_at) or not only_computers_play(racers):
        return
    ends = timezone.now()
    if any(racer.resigned for racer in racers if not racer.script):
        playing = [racer for racer in racers if not racer.done]
        ends = max([ends, *(_last_move(racer, race.starts_at) for racer in playing)])
    call_time(race.deal, ends)


def skip_to_the_end(*, visitor: Visitor, public_id: str) -> None:
    """Have the computers' remaining moves count at once."""
    with changing(public_id, visitor.player) as race:
        seat_of(visitor.player, race)
        racers = _racers(race)
        if race.state != "over" and not only_computers_play(racers):
            raise PermissionDenied(gettext("Someone is still playing, so the race goes on."))
        if race.deal:
            call_time(race.deal, timezone.now())


def only_computers_play(racers: list[Racer]) -> bool:
    return all(racer.done or racer.script for racer in racers)


def may_race_again(mine: Racer, racers: list[Racer]) -> bool:
    """Nobody has to wait for those who play on after the first finish."""
    won = any(racer.result.won for racer in racers)
    return mine.race.state == "over" or (mine.done and won)


def rematch(*, visitor: Visitor, public_id: str) -> Race:
    """The first press seats everyone again, with the presser as host. Each press is a "ready".

    Raises `TooLate`.
    """
    with changing(public_id, visitor.player) as race:
        mine, racers = seat_of(visitor.player, race), _racers(race)
        if not may_race_again(mine, racers):
            raise PermissionDenied(gettext("A rematch waits for the end of this race."))
        again = race.rematch or _seat_again(visitor, race, racers)
    return sit_down(visitor=visitor, race=again, ready=True) if again.deal_id is None else again


def _seat_again(visitor: Visitor, race: Race, racers: list[Racer]) -> Race:
    """Of two who block each other, the earlier keeps the seat."""
    options = {name: getattr(race, name) for name in ("variant", "minutes", "grade", "open_boards")}
    require_good_standing(host := visitor.become_player())
    rates.spend("games", host.pk)
    race.rematch = again = Race.objects.create(**options)
    race.save()
    kept_out: set[int] = set()
    players = [racer.player for racer in racers if racer.player and not racer.player.banned]
    for player in sorted(players, key=lambda player: player != host):
        if player.pk not in kept_out:
            add_seat(again, player)
            kept_out |= Circle.of(player).shunned
    seated = again.racers.filter(player__computer_level=None).values_list("player", flat=True)
    invite(visitor=visitor, race=again, players=list(seated))
    return again


def _racers(race: Race) -> list[Racer]:
    return list(race.racers.select_related("player", "game"))


def _last_move(computer: Racer, start: datetime) -> datetime:
    ms: int = computer.script[-1][0]
    return start + ms * MILLISECOND
