"""Which searches to run. Nothing here can make a verdict wrong, only slow."""

import random
import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.solver.kernel.search import EXHAUSTED, RUNNING, WON
from games.solver.searches import OutOfTime
from games.solver.stock.kernel import search
from games.solver.stock.kernel.moves import MAX_MOVES
from games.solver.stock.kernel.state import State, Table

LONG_CAPACITY = 1 << 22
_POSITIONS_PER_SLICE = 20_000
# Every search of a round gets a multiple of the round's size, in positions.
_FIRST_SIZE, _LAST_SIZE, _GROWTH = 2000, 200_000, 1.5
_RESTARTS, _LONG_SHARE = 3, 6


class Weights(NamedTuple):
    fixed: int
    talon: int
    out: int
    whim: int


_USUAL, _HEAVIEST = Weights(8, 1, 1, 0), Weights(16, 8, 4, 16)


class Search:
    def __init__(
        self, table: Table, start: State, weights: Weights, capacity: int, favourites: int = 0
    ) -> None:
        self.status, self.is_eased = RUNNING, False
        self._game = table, start
        self._run = np.zeros(1, search.RUN)[0]
        for name, value in {"favourites": favourites, **weights._asdict()}.items():
            self._run[name] = value
        self._nodes = np.empty(capacity, search.NODE)
        self._slots = np.zeros(2 << (capacity - 1).bit_length(), np.int32)
        self._moves = np.empty(MAX_MOVES, np.int64)

    @property
    def size(self) -> int:
        return int(self._run["size"])

    @property
    def proves_win(self) -> bool:
        return self.status == WON and not self.is_eased

    @property
    def proves_loss(self) -> bool:
        return self.status == EXHAUSTED

    def advance(self, deadline: float, positions: int) -> "Search":
        goal, memory = self.size + positions, (self._run, self._nodes, self._slots)
        while self.status == RUNNING and self.size < goal:
            size = min(goal, self.size + _POSITIONS_PER_SLICE)
            self.status = search.advance(*self._game, *memory, self._moves, size)
            if time.perf_counter() >= deadline and not (self.proves_win or self.proves_loss):
                raise OutOfTime
        return self

    def line(self) -> list[int]:
        """After a win, the kernel's moves that lead to it, without the safe ones."""
        backwards, node = [], self.size - 1
        while node:
            backwards.append(int(self._nodes["move"][node]))
            node = self._nodes["parent"][node]
        return backwards[::-1]


def searches(table: Table, start: State, deadline: float) -> Iterator[Search]:
    """Short searches with random weights find most wins, and one long one proves most losses."""
    chance, size = random.Random(0), _FIRST_SIZE
    yield Search(table, start, _USUAL, 2 * size).advance(deadline, 2 * size)
    long = Search(table, start, _USUAL, LONG_CAPACITY)
    eased = _drawing_one(table, start) if table["draw"] > 1 else None
    while True:
        if eased:
            yield eased.advance(deadline, size)
        for _ in range(_RESTARTS):
            weights = Weights(*(chance.randint(0, most) for most in _HEAVIEST))
            short = Search(table, start, weights, size, chance.getrandbits(52))
            yield short.advance(deadline, size)
        yield long.advance(deadline, _LONG_SHARE * size)
        size = min(int(size * _GROWTH), _LAST_SIZE)


def _drawing_one(table: Table, start: State) -> Search:
    """An easier game with far fewer positions. A loss there is a loss here."""
    easier = np.array([table])[0]
    easier["draw"] = 1
    eased = Search(easier, start._replace(drawn=0), _USUAL, LONG_CAPACITY // 4)
    eased.is_eased = True
    return eased
