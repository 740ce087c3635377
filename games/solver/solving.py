"""Searches, one after another, until one of them settles the question."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from typing import Protocol

from games.rules import Move, Position, deal
from games.solver.coverage import is_covered
from games.solver.encoding import encode
from games.solver.lines import winning_line
from games.solver.results import Solution, Verdict
from games.solver.schedule import searches
from games.solver.searches import OutOfTime
from games.solver.stock import solving as with_stock


class _Search(Protocol):
    @property
    def proves_win(self) -> bool: ...
    @property
    def proves_loss(self) -> bool: ...
    def line(self) -> list[int]: ...


def solve(position: Position, seconds: float) -> Solution:
    _load_kernel("klondike" if position.variant.has_stock else "yukon")
    start = time.perf_counter()
    verdict, moves = decide(position, start + seconds)
    return Solution(verdict, moves, time.perf_counter() - start)


@cache
def _load_kernel(variant: str) -> None:
    """Win one easy deal off the clock, or compiling would use up the first caller's time."""
    decide(deal(variant, 1))


def decide(
    position: Position, deadline: float = math.inf, most: int | None = None
) -> tuple[Verdict, tuple[Move, ...]]:
    """By the `deadline`, and in at `most` so many searches."""
    if not is_covered(position.variant):
        return Verdict.UNKNOWN, ()
    tried, line = _searches(position, deadline)
    with suppress(OutOfTime):
        for search in islice(tried, most):
            if search.proves_loss:
                return Verdict.UNWINNABLE, ()
            if search.proves_win:
                return Verdict.WINNABLE, line(search.line())
    return Verdict.UNKNOWN, ()


def _searches(
    position: Position, deadline: float
) -> tuple[Iterator[_Search], Callable[[list[int]], tuple[Move, ...]]]:
    """And what makes a line of a search's win."""
    if position.variant.has_stock:
        line = partial(with_stock.winning_line, position)
        return with_stock.searches_of(position, deadline), line
    table = encode(position)
    return searches(table, position.variant, deadline), partial(winning_line, position, table)
