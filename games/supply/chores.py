"""Keeping the supply full."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from django.conf import settings

from games import coach
from games.chores import Chore, attempt, stopping
from games.engines.jobs import prove_a_deal
from games.engines.pool import Worker, pool
from games.rules import deal
from games.supply import shelves
from games.supply.first_deals import find_secret_deal, stock_casual_deals
from games.supply.models import UNGRADED, ProvedDeal
from games.transactions import writing

_TIDE_OVER_SECONDS = 3
# A proof may first have to compile a kernel, with whatever time the machine has left over.
_PROOF_SECONDS = 600


@contextmanager
def solver_running() -> Iterator[None]:
    """The first deals are there before the first request."""
    pool.start(settings.SOLVER_WORKERS)
    if pool.is_on:
        with ThreadPoolExecutor(1) as off_the_loop:
            off_the_loop.submit(attempt, "stock the first deals", stock_casual_deals).result()
    try:
        yield
    finally:
        pool.stop()


def _supply() -> None:
    while pool.is_on and not stopping.is_set():
        # Once the pool is ready, the kernel is compiled and on disk for this chore's worker too.
        if pool.ready.wait(_TIDE_OVER_SECONDS):
            refill(stopping)
            return
        # So that a race can start before the solver has.
        for variant in shelves.variants():
            find_secret_deal(variant)


def refill(until: threading.Event) -> None:
    """On a process of its own, so that no hint ever queues behind it."""
    ungraded = list(ProvedDeal.objects.filter(grade=UNGRADED))
    if shelves.greatest_need() is None and not ungraded:
        return
    worker = Worker(job_seconds=_PROOF_SECONDS)
    try:
        worker.wait_until_ready()
        for proof in ungraded:
            grade = worker.run(coach.grade, deal(proof.variant, int(proof.number)))
            with writing():
                ProvedDeal.objects.filter(pk=proof.pk).update(grade=grade.value)
        while not until.is_set() and (need := shelves.greatest_need()):
            variant, secret = need
            if found := worker.run(prove_a_deal, variant, secret):
                number, graded = found
                proof = ProvedDeal(variant=variant, number=str(number), grade=graded, secret=secret)
                with writing():
                    ProvedDeal.objects.bulk_create([proof], ignore_conflicts=True)
    finally:
        worker.stop()


# Starting a solver process costs a second or two, so draws are replaced in batches.
CHORES = [Chore("refill the supply of proved deals", _supply, every=10, first=0)]
