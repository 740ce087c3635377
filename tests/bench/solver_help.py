"""What grading and the no-way-forward proof cost, and where the grades' thresholds come from.

Run as `python -m tests.bench.solver_help [VARIANT…]`.
"""

import random
import statistics
import sys
import time
from collections import Counter
from itertools import count, islice

from games.rules import deal
from games.rules.variants import VARIANTS
from games.solver import Grade, Verdict, solve, warm_up
from games.solver.grading import GAMES, grade_of, simulated_wins
from games.solver.stuck import is_stuck

FIRST_DEAL, GRADED_DEALS, PLAYED_GAMES = 2_000_001, 600, 150


def timed(function, position, times):
    start = time.process_time()
    answer = function(position)
    times.append(time.process_time() - start)
    return answer


def report_grades(variant):
    deals = (deal(variant, number) for number in count(FIRST_DEAL))
    winnable = (start for start in deals if solve(start).verdict == Verdict.WINNABLE)
    times = []
    wins = [timed(simulated_wins, start, times) for start in islice(winnable, GRADED_DEALS)]
    grades = Counter(grade_of(variant, won) for won in wins)
    print(
        f"{variant}: the player wins {statistics.mean(wins) / GAMES:.0%} of games; "
        f"thirds at {[round(cut) for cut in statistics.quantiles(wins, n=3)]} wins; "
        f"{', '.join(f'{grades[grade] / len(wins):.0%} {grade}' for grade in Grade)}; "
        f"median {statistics.median(times) * 1000:.0f} ms, worst {max(times) * 1000:.0f} ms"
    )


def report_stuck(variant):
    """Random play that likes turning cards, until it is stuck or has made 100 moves."""
    chance, times = random.Random(variant), []

    def appeal(position):
        return chance.random() - sum(len(column.down) for column in position.columns) / 2

    for number in range(FIRST_DEAL, FIRST_DEAL + PLAYED_GAMES):
        position = deal(variant, number)
        for _ in range(100):
            if timed(is_stuck, position, times) or position.won:
                break
            position = max(map(position.play, position.legal_moves()), key=appeal)
    cuts = statistics.quantiles(times, n=100)
    print(
        f"{variant}: is_stuck on {len(times):,} positions: median {cuts[49] * 1e6:.0f} µs, "
        f"99% within {cuts[98] * 1000:.1f} ms, worst {max(times) * 1000:.1f} ms"
    )


if __name__ == "__main__":
    for key in sys.argv[1:] or VARIANTS:
        report_stuck(key)
    warm_up()
    for key in sys.argv[1:] or VARIANTS:
        report_grades(key)
