"""Proved deals that need no compiled solver, as on a first start."""

import json
import threading
import time
from collections import defaultdict
from pathlib import Path

from games.engines.pool import pool
from games.rules import deal
from games.rules.deals import secret_number
from games.solver.plain import find_win
from games.supply.models import UNGRADED, ProvedDeal
from games.supply.shelves import secret_deals, variants
from games.transactions import writing

SHIPPED = Path(__file__).with_suffix(".json")
"""Casual deals' numbers, by variant and grade. A test proves and grades them again."""

_POSITIONS = 800
_SECONDS = 5
_searching: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)


def stock_casual_deals() -> None:
    """For each variant that has never had one."""
    casual = ProvedDeal.objects.filter(secret=False)
    proofs = [
        ProvedDeal(variant=variant, number=str(number), grade=grade)
        for variant, by_grade in json.loads(SHIPPED.read_text()).items()
        if not casual.filter(variant=variant).exists()
        for grade, numbers in by_grade.items()
        for number in numbers
    ]
    if proofs:
        with writing():
            ProvedDeal.objects.bulk_create(proofs, ignore_conflicts=True)


def find_secret_deal(variant: str) -> None:
    """If none is at hand. No list could keep one secret, so it is searched for on the spot."""
    deadline, turn = time.monotonic() + _SECONDS, _searching[variant]
    if not (pool.is_on and variant in variants() and turn.acquire(timeout=_SECONDS)):
        return
    try:
        while not secret_deals(variant).exists() and time.monotonic() < deadline:
            number = secret_number()
            if find_win(deal(variant, number), _POSITIONS):
                with writing():
                    ProvedDeal.objects.create(
                        variant=variant, number=str(number), grade=UNGRADED, secret=True
                    )
    finally:
        turn.release()
