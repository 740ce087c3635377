"""Easy, medium or hard, by how often the simulated player wins a deal."""

import numpy as np

from games.rules import Position
from games.solver.encoding import encode
from games.solver.kernel.moves import MAX_STEPS
from games.solver.kernel.player import count_wins
from games.solver.results import Grade
from games.solver.stock import solving as with_stock

GAMES = 2000
# The fewest wins that make a deal medium, and easy. They cut winnable deals roughly into thirds;
# `python -m tests.bench.solver_help` measures where. A variant without its own takes Yukon's.
THRESHOLDS = {
    "yukon": (320, 1080),
    "russian": (780, 1700),
    "cells": (1310, 1820),
    "alaska": (1, 50),
    "klondike": (130, 1490),
    "klondike3": (35, 350),
}


def simulated_wins(position: Position, games: int = GAMES) -> int:
    """How many of so many games from `position` the simulated player wins."""
    if position.variant.has_stock:
        return with_stock.simulated_wins(position, games)
    return count_wins(encode(position), games, np.empty(MAX_STEPS, np.int64))


def grade(position: Position) -> Grade:
    return grade_of(position.variant.key, simulated_wins(position))


def grade_of(variant_key: str, wins: int) -> Grade:
    medium, easy = THRESHOLDS.get(variant_key, THRESHOLDS["yukon"])
    return Grade.EASY if wins >= easy else Grade.MEDIUM if wins >= medium else Grade.HARD
