"""Solving many positions, on several cores."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from games.rules import Position
from games.solver import Solution, solve, warm_up

P = TypeVar("P")
A = TypeVar("A")

# Enough that one slow deal at the head of the queue does not leave the other cores idle.
_QUEUED_PER_JOB = 1000


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def solve_all(
    positions: Iterable[Position], seconds: float, jobs: int
) -> Generator[Solution, None, None]:
    """A solution for each position, in order. `positions` may be endless."""
    return answer_all(partial(solve, seconds=seconds), positions, jobs, warm_up)


def answer_all(
    answer: Callable[[P], A], positions: Iterable[P], jobs: int, prepare: Callable[[], None]
) -> Generator[A, None, None]:
    """Each position's answer, in order, from `jobs` processes."""
    if jobs == 1:
        yield from map(answer, positions)
        return
    prepare()  # Compile once, here, and the workers load the result.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _die_on_interrupt)
    queued: deque[Future[A]] = deque()
    try:
        for position in positions:
            queued.append(pool.submit(answer, position))
            while queued and (queued[0].done() or len(queued) >= jobs * _QUEUED_PER_JOB):
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _die_on_interrupt() -> None:
    """Ctrl-C reaches the workers too, and they would each print a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
