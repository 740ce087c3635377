"""With nothing hidden, the solver sees no more than a player does, so it finds the win."""

from games.rules import Move, Position
from games.solver.solving import decide

# A count, where the solver has a time limit, so that a slow machine gives the same answer.
_SEARCHES = 60


def winning_moves(position: Position) -> tuple[Move, ...]:
    """A line that wins, or none."""
    return decide(position, most=_SEARCHES)[1]
