"""Proving deals for the shelves that lack them."""

import threading
import time

from games import coach
from games.chores import give_back_connection
from games.engines.jobs import prove_a_deal, prove_without_kernels
from games.engines.pool import pool
from games.rules import deal
from games.supply import shelves
from games.supply.models import UNGRADED, ProvedDeal
from games.transactions import writing

_PATIENCE_SECONDS = 5
_shelved = threading.Condition()


def refill(until: threading.Event) -> None:
    """As far as can be done now. Grades come last, since nobody waits for one."""
    while not until.is_set() and (_prove_one() or _grade_one()):
        pass


def wait_for_secret_deal(variant: str) -> None:
    """If none is at hand, for a few seconds at most. Outside any transaction."""
    deadline, at_hand = time.monotonic() + _PATIENCE_SECONDS, shelves.secret_deals(variant)
    while pool.state in ("ok", "starting") and variant in shelves.variants():
        with _shelved:
            if at_hand.exists():
                return
            if not _shelved.wait(deadline - time.monotonic()):
                return


def _prove_one() -> bool:
    """False if no shelf lacks one."""
    compiled = pool.ready.is_set()
    # The plain search favours easy deals, so it finds no more than it must.
    if (need := shelves.greatest_need(only_low=not compiled)) is None:
        return False
    variant, secret = need
    give_back_connection()
    if compiled:
        number, grade = pool.run_for_supply(prove_a_deal, variant, secret) or (None, UNGRADED)
    else:
        number, grade = pool.run_for_supply(prove_without_kernels, variant), UNGRADED
    if number:
        proof = ProvedDeal(variant=variant, number=str(number), grade=grade, secret=secret)
        with writing():
            ProvedDeal.objects.bulk_create([proof], ignore_conflicts=True)
        with _shelved:
            _shelved.notify_all()
    return True


def _grade_one() -> bool:
    ungraded = ProvedDeal.objects.filter(grade=UNGRADED)
    if not (pool.ready.is_set() and (proof := ungraded.first())):
        return False
    give_back_connection()
    grade = pool.run_for_supply(coach.grade, deal(proof.variant, int(proof.number)))
    with writing():
        ungraded.filter(pk=proof.pk).update(grade=grade.value)
    return True
