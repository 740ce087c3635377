"""What the solver asks of a position that has a stock."""

from collections.abc import Iterator

import numpy as np

from games.rules import Move, Position
from games.solver.stock.encoding import encode, is_encodable, play_out
from games.solver.stock.kernel.lines import list_steps, shorten
from games.solver.stock.kernel.moves import MAX_MOVES
from games.solver.stock.kernel.player import count_wins
from games.solver.stock.searches import Search, searches


def searches_of(position: Position, deadline: float) -> Iterator[Search]:
    return searches(*encode(position), deadline) if is_encodable(position) else iter(())


def winning_line(position: Position, found: list[int]) -> tuple[Move, ...]:
    game = encode(position)
    # A card has at most a step as a helper in each move, and one home after it.
    line, trial = np.empty((2, 2 * 52 * (len(found) + 1)), np.int64)
    length = list_steps(*game, np.array(found, np.int64), line)
    length = shorten(*game, len(position.waste), line, length, trial)
    moves, end = play_out(position, line[:length].tolist())
    if not end.won:
        raise AssertionError("the solver's line does not win")
    return moves


def simulated_wins(position: Position, games: int) -> int:
    return count_wins(*encode(position), games, np.empty(MAX_MOVES, np.int64))
