"""How a game got as far as it did."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from django.db.models import Q

from games.play.models import Game, Move
from games.play.result import Measure, Result
from games.rules import Position
from games.rules.packing import unpack


def climb_of(game: Game, measure: Measure) -> list[Result]:
    return climbs_of([game], measure)[0]


def climbs_of(games: Sequence[Game], measure: Measure) -> list[list[Result]]:
    """In one query, which stops at each one's best."""
    rises = (Q(game=game, move_count__lte=game.result_by(measure).moves) for game in games)
    history = Move.objects.filter(reduce(or_, rises)).order_by("game", "number")
    rows = {game.pk: [(game.start, 0, 0)] for game in games}
    for pk, position, moves, ms in history.values_list(
        "game", "position", "move_count", "played_ms"
    ):
        rows[pk].append((position, moves, ms))
    return [
        climb(((unpack(game.deal.variant, at), n, ms) for at, n, ms in rows[game.pk]), measure)
        for game in games
    ]


def climb(steps: Iterable[tuple[Position, int, int]], measure: Measure) -> list[Result]:
    """The result at the start, and each better one. A step has its count of moves and its time."""
    found: list[Result] = []
    for position, moves, ms in steps:
        if not found or measure.of(position) > found[-1].reached:
            found.append(Result(measure.of(position), moves, ms, measure))
    return found
