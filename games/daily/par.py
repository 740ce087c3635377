"""A daily's par: how the coach did on it, seeing only what a player sees and never undoing."""

from contextlib import suppress
from itertools import accumulate

from games import coach
from games.daily.models import Daily
from games.engines.pool import Unavailable, pool
from games.live.hub import hub
from games.rules import Position, Record
from games.rules.moves import format_moves, parse_moves
from games.rules.packing import unpack
from games.transactions import writing


def set_a_par() -> None:
    """For the latest daily that has none."""
    daily = Daily.objects.filter(par_home=None).select_related("deal").order_by("-day").first()
    if daily is None:
        return
    start = unpack(daily.variant, daily.deal.cards)
    with suppress(Unavailable):
        line = pool.run(coach.play_out, start, max(coach.PLAYER_LEVELS), 0)
        homes = [position.home for position in accumulate(line, Position.play, initial=start)]
        with writing():
            Daily.objects.filter(pk=daily.pk, par_home=None).update(
                par_line=format_moves(line), par_home=max(homes), par_moves=homes.index(max(homes))
            )
        hub.nudge(daily.topic)


def par_record(daily: Daily) -> Record:
    entries = tuple((move,) for move in parse_moves(daily.par_line))
    return Record(unpack(daily.variant, daily.deal.cards), None, entries)
