"""A solver for every variant, from any position. It sees the face-down cards.

Importing this package loads neither Numba nor NumPy: the functions below do when first called.
`games.solver.stuck` and `games.solver.winnability` never do.
"""

from games.rules import Position, deal
from games.solver.results import Grade, Solution, Verdict

__all__ = ["Grade", "Solution", "Verdict", "grade", "solve", "warm_up"]


def solve(position: Position, seconds: float = 1.0) -> Solution:
    """Decide `position`, or answer unknown after `seconds`. Compiling is not counted in them."""
    from games.solver import solving

    return solving.solve(position, seconds)


def grade(position: Position) -> Grade:
    """How hard a fresh deal is for a player who cannot see its face-down cards."""
    from games.solver import grading

    return grading.grade(position)


def warm_up() -> None:
    """Compile the kernel, or load it from disk, so that later calls start at once."""
    for position in (deal("yukon", 1), deal("klondike", 1)):
        solve(position)
        grade(position)
