"""Two players of Yukon who owe nothing to the coach, for checks of luck and of ratings."""

import numba
import numpy as np

from games.coach.endgame import winning_moves
from games.rules import Move
from games.rules.moves import HOME
from games.solver.encoding import NUMBERS, decode_move, encode
from games.solver.kernel.moves import MAX_STEPS, exact_steps, play_step
from games.solver.kernel.player import choose_step
from games.solver.kernel.state import hidden, play, play_safe_moves, read_state

_MOST_POSITIONS = 20_000


def sensible(position, seed):
    """The solver's simulated player, with its moves written down."""
    moves = []
    for home, step in _sensible_steps(encode(position), seed, np.empty(MAX_STEPS, np.int64)):
        while safe := [
            card
            for card in position.uncovered()
            if home >> NUMBERS[card] & 1 and position.goes_home(card)
        ]:
            moves.append(Move(safe[0], HOME))
            position = position.play(moves[-1])
        for number in filter(None, (step >> 12, step & 4095)):
            moves.append(decode_move(position, number))
            position = position.play(moves[-1])
    return tuple(moves)


def hasty(position, seed):
    """It always takes the shortest way to turn a card, and wins if it can once all are turned."""
    moves, steps = [], np.empty(MAX_STEPS, np.int64)
    while any(column.down for column in position.columns):
        if not (way := _shortest_way(encode(position), steps)):
            return tuple(moves)
        for number in reversed(way):
            moves.append(decode_move(position, number))
            position = position.play(moves[-1])
    return (*moves, *winning_moves(position))


@numba.njit
def _sensible_steps(table, seed, steps):
    state = play_safe_moves(table, read_state(table.start))
    taken = [(0, 0)][:0]
    while True:
        step = choose_step(table, state, (seed << 20) + 1024 * len(taken), steps)
        taken.append((state.home, step))
        if not step:
            return taken
        state = play_safe_moves(table, play_step(table, state, step))


@numba.njit
def _shortest_way(table, steps):
    """Breadth first. The moves come last first."""
    start = read_state(table.start)
    found, met, way, at = [(start, 0, 0)], {start[:4]}, [0][:0], 0
    while at < len(found) < _MOST_POSITIONS:
        for i in range(exact_steps(table, found[at][0], steps)):
            after = play(table, found[at][0], steps[i])
            if hidden(table, after) != hidden(table, start):
                way.append(steps[i])
                while at:
                    way.append(found[at][2])
                    at = found[at][1]
                return way
            if after[:4] not in met:
                met.add(after[:4])
                found.append((after, at, steps[i]))
        at += 1
    return way
