"""The casual deals that a first start has before the solver has compiled."""

import json
from pathlib import Path

from games.supply.models import ProvedDeal
from games.transactions import writing

SHIPPED = Path(__file__).with_suffix(".json")
"""Casual deals' numbers, by variant and grade. A test proves and grades them again."""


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
