"""A daily's par: how the coach did on it, seeing only what a player sees and never undoing."""

from contextlib import suppress

from games import coach
from games.chores import give_back_connection
from games.daily.models import Daily
from games.engines.pool import Unavailable, pool
from games.live.hub import hub
from games.play.climbs import climb
from games.play.result import Result
from games.rules import Record
from games.rules.moves import format_moves, parse_moves
from games.rules.packing import unpack
from games.transactions import writing


def set_a_par() -> None:
    """For the latest daily that has none."""
    daily = Daily.objects.filter(par_reached=None).select_related("deal").order_by("-day").first()
    if daily is None:
        return
    start = unpack(daily.variant, daily.deal.cards)
    give_back_connection()
    with suppress(Unavailable):
        line = pool.run_behind(coach.play_out, start, max(coach.PLAYER_LEVELS), 0)
        daily.par_line = format_moves(line)
        par = par_climb(daily)[-1]
        with writing():
            Daily.objects.filter(pk=daily.pk, par_reached=None).update(
                par_line=daily.par_line, par_reached=par.reached, par_moves=par.moves
            )
        hub.nudge(daily.topic)


def par_record(daily: Daily) -> Record:
    entries = tuple((move,) for move in parse_moves(daily.par_line))
    return Record(unpack(daily.variant, daily.deal.cards), None, entries)


def par_climb(daily: Daily) -> list[Result]:
    steps = par_record(daily).steps()
    return climb(((step.position, step.moves, 0) for step in steps), daily.deal.measure)
