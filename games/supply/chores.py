"""Keeping the supply full."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings

from games.chores import Chore, attempt, stopping
from games.engines.pool import Unavailable, pool
from games.supply import demand
from games.supply.first_deals import stock_casual_deals
from games.supply.refill import refill


@contextmanager
def solver_running() -> Iterator[None]:
    """The first deals are there before the first request."""
    pool.start(settings.SOLVER_WORKERS, Path(settings.DATA_DIR))
    if pool.is_on:
        with ThreadPoolExecutor(1) as off_the_loop:
            off_the_loop.submit(attempt, "stock the first deals", stock_casual_deals).result()
    try:
        yield
    finally:
        pool.stop()


def _refill_on_news() -> None:
    if pool.is_on and demand.news.is_set():
        demand.news.clear()
        # The pool has logged the cause.
        with suppress(Unavailable):
            refill(stopping)


CHORES = [
    Chore("refill the supply of proved deals", _refill_on_news, every=0.1),
    # For casual deals, other processes' draws, and what waited for the kernels.
    Chore("look over the supply", demand.news.set, every=5, first=0),
]
