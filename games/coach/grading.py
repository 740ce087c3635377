"""Easy, medium or hard, by how often simulated players win a deal."""

from typing import NamedTuple

from games import solver
from games.coach.players import Player
from games.rules import Position
from games.solver import Grade


class Trial(NamedTuple):
    """Who plays, and the fewest wins that make a deal medium, and easy.

    They cut winnable deals roughly into thirds; `python -m tests.bench.coach_players --thirds`
    measures where.
    """

    levels: tuple[int, int]
    medium: int
    easy: int


# The solver's own simulated player makes too little of cells, and of building upwards, to tell
# these variants' deals apart. In the others it agrees with the coach's players, and is quicker.
TRIALS = {"cells": Trial((2, 3), 10, 15), "alaska": Trial((3, 4), 3, 8)}
_GAMES = 12


def trial_wins(position: Position) -> int:
    players = (Player(position.variant, level, 0) for level in TRIALS[position.variant.key].levels)
    return sum(player.wins(position) for player in players for _ in range(_GAMES))


def grade(position: Position) -> Grade:
    trial = TRIALS.get(position.variant.key)
    if trial is None:
        return solver.grade(position)
    wins = trial_wins(position)
    if wins >= trial.easy:
        return Grade.EASY
    return Grade.MEDIUM if wins >= trial.medium else Grade.HARD
