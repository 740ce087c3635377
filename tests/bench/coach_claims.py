"""How many of the coach's claims are false, and how many of its reasons name something.

Run as `python -m tests.bench.coach_claims [DEALS] [VARIANT…]`. It fails on a false claim.
"""

import random
import sys
from collections import defaultdict

from games import coach
from games.coach.plans import fair_plan
from games.coach.reasons import hint
from games.coach.wording import in_words
from games.rules import Visible, deal
from games.rules.packing import pack
from games.rules.variants import VARIANTS
from games.solver import solve
from tests.bench.coach import FIRST_DEAL
from tests.coach.following import Tally, advise, wandering
from tests.coach.tables import along, seen


def measure(variant, deals):
    tallies = defaultdict(Tally)
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        start = deal(variant, number)
        for safe_moves in (False, True):
            tallies["hints"].follow(start, safe_moves)
        if win := solve(start, 2).moves:
            assert tallies["peeks"].follow(start, safe_moves=bool(number % 2), peeks=True).won
            tallies["ways to win"].along(start, win)
        moves = coach.play_out(start, 1 + number % 3, 0)
        for mistake in coach.review(seen(start, moves), moves).mistakes:
            position = along(start, moves)[mistake.at]
            tallies["mistakes"].compare(position, mistake.best, mistake.played)
        if variant == "yukon":
            try_puzzle(tallies, coach.find_puzzle(variant, 1 + number % 3, number), number)
        advise.cache_clear()
    return tallies


def try_puzzle(tallies, puzzle, seed):
    position, best, chance = puzzle.position, puzzle.best, random.Random(seed)
    tries = [wandering(position, chance) for _ in range(10)]
    for line in {puzzle.obvious, *tries} - {best}:
        tallies["puzzles' verdicts"].compare(position, best, line)
    tallies["puzzles' answers"].along(
        position, best, lambda at, rest: hint(fair_plan(Visible.of(at), rest))
    )


def main(deals="100", *variants):
    false = []
    for variant in variants or VARIANTS:
        for name, tally in measure(variant, int(deals)).items():
            print(
                f"{variant}: {tally.answers:,} {name}, {tally.kinds.total():,} claims, "
                f"{len(tally.false)} false; {tally.named / tally.answers:.1%} name something",
                flush=True,
            )
            false += tally.false
    return "\n".join(f"{pack(at)} {in_words((claim,))}" for at, claim in false[:10]) or None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
