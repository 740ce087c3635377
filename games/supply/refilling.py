"""Running the solver beside the server: the pool, and a thread that keeps the supply full."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from django.conf import settings
from django.db import Error, connection

from games import coach
from games.engines.jobs import prove_a_deal
from games.engines.pool import Worker, pool
from games.rules import deal
from games.supply import shelves
from games.supply.first_deals import find_secret_deal, stock_casual_deals
from games.supply.models import UNGRADED, ProvedDeal
from games.transactions import writing

logger = logging.getLogger(__name__)

# Other processes draw from the supply too, and cannot wake this one.
_CHECK_SECONDS = 20
# Starting a solver process costs a second or two, so draws are replaced in batches.
_REST_SECONDS = 10
_TIDE_OVER_SECONDS = 3
# A proof may first have to compile a kernel, with whatever time the machine has left over.
_PROOF_SECONDS = 600


@contextmanager
def solver_running() -> Iterator[None]:
    stopping = threading.Event()
    pool.start(settings.SOLVER_WORKERS)
    if settings.SOLVER_WORKERS:
        with ThreadPoolExecutor(1) as off_the_loop:
            off_the_loop.submit(_with_a_warning, stock_casual_deals, stopping).result()
        threading.Thread(target=_keep_supplied, args=[stopping], name="supply", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
        pool.stop()


def _keep_supplied(stopping: threading.Event) -> None:
    while not stopping.is_set():
        shelves.drawn.clear()
        # Once the pool is ready, the kernel is compiled and on disk for this thread's worker too.
        while not (pool.ready.wait(_TIDE_OVER_SECONDS) or stopping.is_set()):
            _with_a_warning(_tide_over, stopping)
        _with_a_warning(partial(refill, stopping), stopping)
        stopping.wait(_REST_SECONDS)
        shelves.drawn.wait(_CHECK_SECONDS)


def _with_a_warning(supplying: Callable[[], None], stopping: threading.Event) -> None:
    try:
        supplying()
    except Error as error:
        logger.warning("Could not refill the supply of proved deals: %s", error)
    except Exception:
        # On its way out, Python ends the process that this thread was waiting for.
        if not stopping.is_set():
            logger.exception("Could not refill the supply of proved deals; will try again")
    connection.close()


def _tide_over() -> None:
    """So that a race can start before the solver has."""
    for variant in shelves.variants():
        find_secret_deal(variant)


def refill(stopping: threading.Event) -> None:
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
        while not stopping.is_set() and (need := shelves.greatest_need()):
            variant, secret = need
            if found := worker.run(prove_a_deal, variant, secret):
                number, graded = found
                proof = ProvedDeal(variant=variant, number=str(number), grade=graded, secret=secret)
                with writing():
                    ProvedDeal.objects.bulk_create([proof], ignore_conflicts=True)
    finally:
        worker.stop()
