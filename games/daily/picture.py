"""An attempt's progress move by move, beside friends' and par, as lines of a chart."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games.daily.attempts import friends_attempts
from games.daily.models import Attempt
from games.daily.par import par_climb
from games.daily.parting import Parting, parting_of, winner_over
from games.play.climbs import climbs_of
from games.play.result import Result
from games.players.circles import Circle
from games.words import gettext

WIDTH, HEIGHT = 360, 150
MOST_FRIENDS = 4
_FEWEST_MOVES = 20


class Line(NamedTuple):
    look: str
    """Its class in `static/css/daily/picture.css`."""
    name: str
    result: Result
    points: str
    end: tuple[int, int]


class Picture(NamedTuple):
    lines: list[Line]
    """The viewer's comes first."""
    moves: int
    """At the right edge."""
    parting: Parting | None
    parting_x: int


def picture_of(attempt: Attempt, circle: Circle) -> Picture:
    """For its own player, once it is over."""
    daily, own = attempt.daily, attempt.game
    assert own
    winner = None if daily.deal.sealed else winner_over(attempt, circle)
    friends = [each.game for each in friends_attempts(daily, circle) if each.game]
    others = list(dict.fromkeys(filter(None, [winner, *friends[:MOST_FRIENDS]])))
    looks = ["own", *(f"other-{number}" for number, _ in enumerate(others, 1))]
    names = [gettext("You"), *(game.player.name for game in others)]
    climbs = list(zip(looks, names, climbs_of([own, *others], daily.deal.measure), strict=True))
    if daily.par:
        climbs.append(("par", gettext("Par"), par_climb(daily)))

    parting = parting_of(own, winner) if winner else None
    parted_at = parting.own_moves if parting else 0
    moves = max(_FEWEST_MOVES, parted_at, *(climb[-1].moves for *_, climb in climbs))
    lines = [_line(look, name, climb, moves) for look, name, climb in climbs]
    return Picture(lines, moves, parting, round(WIDTH * parted_at / moves))


def _line(look: str, name: str, climb: Sequence[Result], moves: int) -> Line:
    def point(move: int, result: Result) -> tuple[int, int]:
        share = result.reached / result.measure.value
        return round(WIDTH * move / moves), round(HEIGHT * (1 - share))

    points = [point(0, climb[0])]
    for before, result in pairwise(climb):
        points += [point(result.moves - 1, before), point(result.moves, result)]
    drawn = " ".join(f"{x},{y}" for x, y in dict.fromkeys(points))
    return Line(look, name, climb[-1], drawn, points[-1])
