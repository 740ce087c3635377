"""A player for every variant that sees only what a person at the table sees.

Importing this package loads neither Numba nor NumPy: the functions defined below do when first
called. With `proved`, a chance is given that the deal is known to be winnable; otherwise it is
for a random deal. The same arguments always get the same answer.
"""

from collections.abc import Sequence

from games.coach.results import (
    PLAYER_LEVELS,
    PUZZLE_LEVELS,
    Advice,
    Decision,
    Judgement,
    Mistake,
    Performance,
    Puzzle,
    Review,
)
from games.coach.wording import compare, explain
from games.rules import Move, Position, Visible, deal
from games.solver import Grade, solve

EDITION = 2
"""Raised whenever a review's figures change their meaning, so that stored ones are made again."""

__all__ = [
    "EDITION",
    "PLAYER_LEVELS",
    "PUZZLE_LEVELS",
    "Advice",
    "Decision",
    "Judgement",
    "Mistake",
    "Performance",
    "Puzzle",
    "Review",
    "advise",
    "compare",
    "explain",
    "find_puzzle",
    "grade",
    "judge",
    "performance",
    "play_out",
    "review",
    "warm_up",
]


def advise(visible: Visible, proved: bool = False) -> Advice:
    """The best line and the win chance. Taken one move at a time, it never circles."""
    from games.coach import advising

    return advising.advise(visible, proved)


def review(tables: Sequence[Visible], moves: Sequence[Move], proved: bool = False) -> Review:
    """A finished game's luck and play. `tables` are before each move, and after the last."""
    from games.coach import reviewing

    return reviewing.review(tables, moves, proved)


def performance(tables: Sequence[Visible], moves: Sequence[Move]) -> Performance:
    """A finished game with its luck left out. It is far quicker than a review."""
    from games.coach import luck

    return luck.performance(tables, moves)


def judge(visible: Visible, moves: Sequence[Move], proved: bool = False) -> Judgement:
    """Whether `moves`, as far as their first turn-over, are about as good as the coach's."""
    from games.coach import judging

    return judging.judge(visible, moves, proved)


def find_puzzle(variant_key: str, level: int, seed: int | str) -> Puzzle:
    """A position in which one line is clearly best, and is not the quickest to turn a card."""
    from games.coach import puzzles

    return puzzles.find_puzzle(variant_key, level, seed)


def play_out(position: Position, level: int, seed: int | str) -> tuple[Move, ...]:
    """A simulated player's moves, until it wins or gives up."""
    from games.coach import players

    return players.play_out(position, level, seed)


def grade(position: Position) -> Grade:
    """How hard a fresh deal is, among its variant's winnable deals."""
    from games.coach import grading

    return grading.grade(position)


def warm_up(variants: Sequence[str] = ("yukon", "klondike3")) -> None:
    """Compile the kernels of these variants and their relatives, or load them from disk."""
    for position in (deal(variant, 1) for variant in variants):
        solve(position)
        play_out(position, max(PLAYER_LEVELS), 0)
        advise(Visible.of(position))
