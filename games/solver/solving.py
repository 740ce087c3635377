"""Searches, one after another, until one of them settles the question."""

import time
from functools import cache

from games.rules import Move, Position, deal
from games.solver.coverage import is_covered
from games.solver.encoding import encode
from games.solver.lines import winning_line
from games.solver.results import Solution, Verdict
from games.solver.schedule import searches
from games.solver.searches import OutOfTime


def solve(position: Position, seconds: float) -> Solution:
    _load_kernel()
    start = time.perf_counter()
    verdict, moves = _decide(position, start + seconds)
    return Solution(verdict, moves, time.perf_counter() - start)


@cache
def _load_kernel() -> None:
    """Win one easy deal off the clock, or compiling would use up the first caller's time."""
    _decide(deal("yukon", 1), float("inf"))


def _decide(position: Position, deadline: float) -> tuple[Verdict, tuple[Move, ...]]:
    if not is_covered(position.variant):
        return Verdict.UNKNOWN, ()
    table = encode(position)
    try:
        tried = searches(table, position.variant, deadline)
        proof = next(search for search in tried if search.proves_win or search.proves_loss)
    except OutOfTime:
        return Verdict.UNKNOWN, ()
    if proof.proves_loss:
        return Verdict.UNWINNABLE, ()
    return Verdict.WINNABLE, winning_line(position, table, proof.line())
