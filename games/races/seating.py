"""Gathering for a race: people and computers take seats, and give them up."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.utils import translation

from games import rates
from games.notices.models import Notice
from games.notices.sending import put_away, still_waiting
from games.players.circles import Circle
from games.players.friends import require_good_standing
from games.players.models import Player
from games.players.names import computer_name
from games.players.visitors import Visitor
from games.races.changes import TooLate, changing, seat_of
from games.races.models import FEWEST_RACERS, MOST_RACERS, Race, Racer
from games.races.places import series_wins
from games.races.starting import start_if_ready
from games.transactions import writing
from games.words import gettext


def create_race(
    *,
    visitor: Visitor,
    variant: str = "yukon",
    minutes: int = 10,
    grade: str = "",
    open_boards: bool = False,
) -> Race:
    with writing():
        host = visitor.become_player()
        rates.spend("games", host.pk)
        race = Race.objects.create(
            variant=variant, minutes=minutes, grade=grade, open_boards=open_boards
        )
        return sit_down(visitor=visitor, race=race)


def sit_down(*, visitor: Visitor, race: Race, ready: bool | None = None) -> Race:
    """Take a seat, or say again whether one is ready. The last to be ready starts the countdown."""
    with changing(race.public_id, visitor.player) as race:
        player = visitor.become_player()
        seated = set(race.racers.values_list("player", flat=True))
        if player.pk not in seated:
            _require_room(race)
            require_good_standing(player)
            if seated & visitor.circle.shunned or race.bars.filter(player=player).exists():
                raise PermissionDenied(gettext("You cannot join this race."))
            add_seat(race, player)
        put_away(player.notices.filter(about=race.get_absolute_url()))
        if ready is not None and race.state == "gathering":
            race.racers.filter(player=player).update(ready=ready)
            start_if_ready(race)
    return race


def add_seat(race: Race, player: Player) -> None:
    """Inside `changing`. A computer is always ready, and a rematch carries the score on."""
    earlier = Racer.objects.filter(race__rematch=race, player=player).first()
    wins = series_wins(earlier, list(earlier.race.racers.all())) if earlier else 0
    race.racers.create(player=player, ready=bool(player.computer_level), earlier_wins=wins)
    withdraw_invitations(race)


def withdraw_invitations(race: Race) -> None:
    """Those whose sender has left it, and those to someone who could not take a seat."""
    waiting = still_waiting(Notice.objects.filter(about=race.get_absolute_url()))
    if not waiting.exists():
        return
    seats = list(race.racers.values_list("player", flat=True))
    seated = [pk for pk in seats if pk]
    shunned = {pk for circle in Circle.of_each(seated).values() for pk in circle.shunned}
    untrue = ~Q(sender__in=seated) | Q(player__in=shunned)
    untrue |= Q(player__in=race.bars.values("player"))
    if len(seats) >= MOST_RACERS:
        untrue |= ~Q(player__in=seated)
    put_away(waiting.filter(untrue))


def seat_computer(*, visitor: Visitor, race: Race, level: int) -> None:
    with changing(race.public_id, visitor.player) as race:
        if seat_of(visitor.player, race) != race.racers.first():
            raise PermissionDenied(gettext("Only the host can give a seat to the computer."))
        _require_room(race)
        rates.spend("games", visitor.circle.me)
        with translation.override(None):
            name = computer_name(level)
        add_seat(race, Player.objects.create(name=name, computer_level=level))
        race.waiting_until = None


def _require_room(race: Race) -> None:
    if race.state != "gathering":
        raise TooLate(gettext("This race has already started. You can follow it here."))
    if race.racers.count() >= MOST_RACERS:
        raise TooLate(gettext("This race is full: it has {most} players.", most=MOST_RACERS))


def leave(*, visitor: Visitor, public_id: str, player_id: str) -> None:
    """Give up one's own seat, or that of someone who is not coming.

    The host may remove anyone. So that an absent host cannot block a race, whoever is ready may
    remove those who are not, once two are ready.
    """
    with changing(public_id, visitor.player) as race:
        racers = list(race.racers.select_related("player"))
        seat = next((r for r in racers if r.player and r.player.public_id == player_id), None)
        if seat is None and visitor.player and visitor.player.public_id == player_id:
            return
        mine = seat_of(visitor.player, race)
        if race.state != "gathering":
            raise TooLate(gettext("This race has already started."))
        if seat and not may_remove(mine, seat, racers):
            raise PermissionDenied(
                gettext("Only the host can take someone out until two are ready.")
            )
        if seat:
            free_seat(race, seat)


def free_seat(race: Race, seat: Racer) -> None:
    """Inside `changing`, for a seat with no game. The others may have waited for this one alone."""
    seat.delete()
    race.waiting_until = None
    if race.state != "gathering":
        return
    people = race.racers.filter(player__computer_level=None)
    # The first seat is the host's, so it must be a person's.
    before = race.racers.filter(pk__lt=host.pk) if (host := people.first()) else race.racers.all()
    computers = [racer.player for racer in before.select_related("player") if racer.player]
    before.delete()
    for computer in computers if host else ():
        add_seat(race, computer)
    put_away(Notice.objects.filter(about=race.get_absolute_url(), player=seat.player_id or 0))
    withdraw_invitations(race)
    start_if_ready(race)


def unseat_the_unwelcome(player: Player, **_: object) -> None:
    """For a ban, a block or a merge that comes while a race gathers."""
    for race in Race.objects.filter(deal=None, racers__player=player):
        if _unwelcome(race):
            with changing(race.public_id) as race:
                if race.deal_id is None and (seats := _unwelcome(race)):
                    # All go before the race can start.
                    race.racers.filter(pk__in=[seat.pk for seat in seats[1:]]).delete()
                    free_seat(race, seats[0])
        withdraw_invitations(race)


def _unwelcome(race: Race) -> list[Racer]:
    """Of two who block each other, the earlier keeps the seat."""
    found, kept_out = [], set[int]()
    for seat in race.racers.select_related("player"):
        if seat.player_id in kept_out or (seat.player and seat.player.banned):
            found.append(seat)
        else:
            kept_out |= Circle.of(seat.player).shunned
    return found


def may_remove(mine: Racer, seat: Racer, racers: list[Racer]) -> bool:
    enough = sum(racer.ready for racer in racers) >= FEWEST_RACERS
    return mine in (seat, racers[0]) or (mine.ready and enough and not seat.ready)
