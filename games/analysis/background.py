"""Running the solver beside the server: the pool, and a thread that keeps the supply full."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import Error, connection

from games.analysis import supply
from games.analysis.jobs import prove_a_deal
from games.analysis.models import ProvedDeal
from games.analysis.pool import Worker, pool
from games.transactions import writing

logger = logging.getLogger(__name__)

# Other processes draw from the supply too, and cannot wake this one.
_CHECK_SECONDS = 20
# Starting a solver process costs a second or two, so draws are replaced in batches.
_REST_SECONDS = 10
# A proof may first have to compile a kernel, with whatever time the machine has left over.
_PROOF_SECONDS = 600


@contextmanager
def solver_running() -> Iterator[None]:
    stopping = threading.Event()
    pool.start(settings.SOLVER_WORKERS)
    if settings.SOLVER_WORKERS:
        threading.Thread(target=_keep_supplied, args=[stopping], name="supply", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
        pool.stop()


def _keep_supplied(stopping: threading.Event) -> None:
    while not stopping.is_set():
        # Once the pool is ready, the kernel is compiled and on disk for this thread's worker too.
        pool.ready.wait()
        supply.drawn.clear()
        try:
            refill(stopping)
        except Error as error:
            logger.warning("Could not refill the supply of proved deals: %s", error)
        except Exception:
            # On its way out, Python ends the process that this thread was waiting for.
            if not stopping.is_set():
                logger.exception("Could not refill the supply of proved deals; will try again")
        connection.close()
        stopping.wait(_REST_SECONDS)
        supply.drawn.wait(_CHECK_SECONDS)


def refill(stopping: threading.Event) -> None:
    """On a process of its own at the lowest priority, so that no hint ever queues behind it."""
    if supply.greatest_need() is None:
        return
    worker = Worker(niceness=19, job_seconds=_PROOF_SECONDS)
    try:
        worker.wait_until_ready()
        while not stopping.is_set() and (need := supply.greatest_need()):
            variant, secret = need
            if found := worker.run(prove_a_deal, variant, secret):
                number, grade = found
                proof = ProvedDeal(variant=variant, number=str(number), grade=grade, secret=secret)
                with writing():
                    ProvedDeal.objects.bulk_create([proof], ignore_conflicts=True)
    finally:
        worker.stop()
