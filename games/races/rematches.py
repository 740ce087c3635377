"""Racing the same people again."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied

from games import rates
from games.players.friends import require_good_standing
from games.players.visitors import Visitor
from games.races.changes import changing, seat_of
from games.races.invitations import invite
from games.races.models import Bar, Race, Run
from games.races.seating import add_seat, sit_down, unseating
from games.words import gettext

_THE_SAME = ("variant", "minutes", "grade", "open_boards", "length", "paired")


def may_race_again(race: Race, mine: Run | None, runs: Sequence[Run]) -> bool:
    """Nobody has to wait for those who play on after a first finish, except at a game night."""
    done = not race.is_a_night and mine is not None and mine.done
    return race.state == "over" or (done and any(run.result.won for run in runs))


def rematch(*, visitor: Visitor, public_id: str) -> Race:
    """The first press makes it and invites the others. Each press takes a seat.

    Raises `TooLate`.
    """
    with unseating(public_id, visitor.player) as race:
        seat, runs = seat_of(visitor.player, race), race.round.all_runs() if race.round else []
        if not may_race_again(race, next((it for it in runs if it.racer == seat), None), runs):
            raise PermissionDenied(gettext("A rematch waits for the end of this race."))
        again = race.rematch
        if again is None or not again.racers.exists():
            race.rematch = again = _seat_again(visitor, race)
    return again if again.begun else sit_down(visitor=visitor, race=again)


def _seat_again(visitor: Visitor, race: Race) -> Race:
    """Races of one round keep a running score. A match starts a new table."""
    require_good_standing(host := visitor.become_player())
    rates.spend("games", host.pk)
    options = {name: getattr(race, name) for name in _THE_SAME}
    series = (race.series_id or race.pk) if race.length == 1 else None
    made = Race.objects.create(series_id=series, **options)
    Bar.objects.bulk_create(Bar(race=made, player_id=bar.player_id) for bar in race.bars.all())
    others = [seat.player for seat in race.seated.select_related("player") if seat.player]
    with changing(made.public_id) as again:
        for player in (host, *(each for each in others if each.computer_level)):
            add_seat(again, player)
        people = [each.pk for each in others if not each.computer_level]
        invite(visitor=visitor, race=again, players=people)
    return again
