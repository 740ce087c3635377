"""The computer's five strengths, and giving its moves a person's pace."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from games import coach
from games.rules import Move, Position
from games.rules.automatic import finishing_moves
from games.rules.moves import DRAW, HOME

LEVELS = {1: 9.0, 2: 6.5, 3: 5.0, 4: 3.8, 5: 2.8}
"""The usual seconds over a move that takes thought."""

# In usual times: a look at the fresh deal or a last one before giving up, a look at a card that
# has just turned, sending a card home, and a draw.
_LONG_LOOK, _LOOK, _HOMING, _DRAWING = 3.0, 1.5, 0.4, 0.15
_QUICKEST_MS = 600


class Beat(NamedTuple):
    ms: int
    entry: str
    reached: int
    """By its race's measure."""


def best_of(beats: Sequence[Beat]) -> tuple[int, int]:
    """The furthest that they get, and the time at which they first do."""
    best = max(beats, key=lambda beat: beat.reached, default=None)
    return (best.reached, best.ms) if best and best.reached else (0, 0)


def script_for(start: Position, level: int, seed: int, limit_ms: int) -> list[Beat]:
    """A whole game, as far as the time limit lets it go."""
    beats = paced(start, coach.play_out(start, level, seed), level, seed)
    return [beat for beat in beats if beat.ms < limit_ms]


def paced(position: Position, moves: Sequence[Move], level: int, seed: int) -> list[Beat]:
    """A pause depends only on what can be seen, so it tells a rival nothing of hidden cards."""
    chance, beats, ms, thought = random.Random(seed), [], 0, _LONG_LOOK

    def add(entry: Sequence[Move], usual_times: float) -> None:
        nonlocal position, ms
        pause = 1000 * LEVELS[level] * usual_times * chance.lognormvariate(-0.08, 0.4)
        ms += max(_QUICKEST_MS, round(pause))
        for move in entry:
            position = position.play(move)
        beats.append(Beat(ms, "+".join(map(str, entry)) or "resign", position.progress))

    for move in moves:
        # Like a person, it presses Finish.
        if finish := finishing_moves(position):
            add(finish, _HOMING)
            break
        hidden = position.face_down
        add([move], thought * (_HOMING if move.to == HOME else _DRAWING if move == DRAW else 1))
        thought = _LOOK if position.face_down < hidden else 1
    if not position.won:
        add([], _LONG_LOOK)
    return beats
