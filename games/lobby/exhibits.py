"""What `/live` shows while nobody plays: games that the computer won, one move after another.

`exhibits.txt` has a deal's number and its moves on each line, from `coach.play_out` at level 5.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.utils import timezone

from games.rules import Position, Record, deal
from games.rules.moves import parse_moves

SECONDS_A_MOVE = 2


class Moment(NamedTuple):
    exhibit: int
    move: int
    position: Position


@cache
def exhibits() -> list[Record]:
    lines = (
        line.split(" ", 1) for line in Path(__file__).with_suffix(".txt").read_text().splitlines()
    )
    return [
        Record(deal("yukon", int(number)), int(number), tuple((m,) for m in parse_moves(moves)))
        for number, moves in lines
    ]


@cache
def _moments() -> list[Moment]:
    return [
        Moment(index, move, step.position)
        for index, record in enumerate(exhibits())
        for move, step in enumerate(record.steps())
    ]


def on_show() -> Moment:
    """The same in every process."""
    return _moments()[int(timezone.now().timestamp()) // SECONDS_A_MOVE % len(_moments())]
