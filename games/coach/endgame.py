"""With nothing hidden, the solver sees no more than a player does, so it finds the win."""

import math
from itertools import islice

from games.rules import Move, Position
from games.solver.encoding import encode
from games.solver.lines import winning_line
from games.solver.schedule import searches

# A count, where the solver has a time limit, so that a slow machine gives the same answer.
_SEARCHES = 60


def winning_moves(position: Position) -> tuple[Move, ...]:
    """A line that wins, or none."""
    table = encode(position)
    for search in islice(searches(table, position.variant, math.inf), _SEARCHES):
        if search.proves_win:
            return winning_line(position, table, search.line())
        if search.proves_loss:
            break
    return ()
