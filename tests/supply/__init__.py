"""A supply of deals for tests. The numbers are arbitrary: only the solver's tests prove any."""

import itertools

from django.utils import timezone

from games.puzzles.choosing import DAILY_LEVEL
from games.puzzles.models import LEVELS, Puzzle
from games.rules.variants import VARIANTS
from games.solver import Grade
from games.supply import shelves
from games.supply.models import ProvedDeal
from tests.golden import WINS

_PUZZLE = (
    ":KSTH9C8D7H6S/:KH2STS9H8C7D6C5D4C8S4S3D7CQD5C4D3C2HACKD5HJDTC/2D:TD9S8H7S6D/6H3H:4H3S/:JC/"
    "JSQC2C:JH/9DQS5SKC:QH/ADAHAS/"
)


def fill_supply(*, secret_deals=1, casual_deals=0):
    """So many of each, for every variant and grade."""
    kinds = [(True, 10**19 + n) for n in range(secret_deals)]
    kinds += [(False, 10**6 + n) for n in range(casual_deals)]
    shelves = enumerate(itertools.product(VARIANTS, Grade))
    ProvedDeal.objects.bulk_create(
        ProvedDeal(variant=variant, grade=grade, secret=secret, number=str(base + 1000 * shelf))
        for shelf, (variant, grade) in shelves
        for secret, base in kinds
    )


def overfill_supply():
    """So full that a server has nothing to refill."""
    fill_supply(secret_deals=2 * shelves.SECRET_SUPPLY, casual_deals=2 * shelves.CASUAL_SUPPLY)


def supply_golden_deal():
    """The next Yukon daily or race gets the deal whose winning moves the tests know."""
    ProvedDeal.objects.create(variant="yukon", number=WINS["yukon"][0], grade="easy", secret=True)


def add_puzzle(level, day=None):
    """Always the same easy one, from the coach."""
    lines = {"best": "TH-5 QH-1", "obvious": "TD-5"}
    return Puzzle.objects.create(variant="yukon", level=level, day=day, position=_PUZZLE, **lines)


def fill_puzzles():
    """So many that a server has none to search for."""
    add_puzzle(DAILY_LEVEL, timezone.now().date())
    for level in [*LEVELS] * 4:
        add_puzzle(level)
