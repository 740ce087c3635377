"""The five simulated players: how often they win, how long they take, and what grades tell of them.

Run as `python -m tests.bench.coach_players [VARIANT…] [--deals N] [--thirds]`.
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import count, islice

from games import solver
from games.coach import PLAYER_LEVELS, grade, play_out, warm_up
from games.coach.grading import TRIALS, trial_wins
from games.rules import deal
from games.solver import Grade
from tests.bench.coach import FIRST_DEAL, TUNING_DEAL, VARIANTS, is_proved


def play(start, level, seed):
    began = time.process_time()
    moves = play_out(start, level, seed)
    seconds, position = time.process_time() - began, start
    for move in moves:
        position = position.play(move)
    return position.won, len(moves), seconds


def by_grade(grades, results):
    wins = Counter(each for each, won in zip(grades, results, strict=True) if won)
    return " / ".join(f"{wins[each] / max(grades.count(each), 1):.0%}" for each in Grade)


def report_thirds(variant, deals):
    starts = filter(is_proved, (deal(variant, number) for number in count(TUNING_DEAL)))
    wins = [trial_wins(start) for start in islice(starts, deals)]
    print(f"{variant}: thirds at {statistics.quantiles(wins, n=3)} wins")


def report(variant, first, deals):
    """Only a proved deal is played, so a win on any other is missed."""
    dealt = ((number, deal(variant, number)) for number in count(first))
    proved = list(islice(((number, start) for number, start in dealt if is_proved(start)), deals))
    share = deals / (proved[-1][0] - first + 1)
    graders = {"the coach's": grade} if variant in TRIALS else {}
    graders["the solver's"] = solver.grade
    grades = {name: [grader(start) for _, start in proved] for name, grader in graders.items()}
    print(f"{variant}: {share:.1%} proved")
    for name, given in grades.items():
        print(f"  {name} grades:", *(f"{given.count(each) / deals:.0%} {each}" for each in Grade))
    for level in PLAYER_LEVELS:
        games = [play(start, level, number) for number, start in proved]
        results = [won for won, *_ in games]
        rate = sum(results) / deals
        won, lost = ([moves for w, moves, _ in games if w == end] or [0] for end in (True, False))
        print(
            f"  level {level}: wins {rate * share:.1%} of random deals, {rate:.1%} of proved; "
            f"{statistics.mean(won):.0f} moves a win, {statistics.mean(lost):.0f} a loss; "
            f"worst {max(seconds for *_, seconds in games):.2f} s;",
            *(f"by {name} grades {by_grade(given, results)}" for name, given in grades.items()),
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("variants", nargs="*", default=VARIANTS)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--thirds", action="store_true", help="find the grades' thresholds")
    arguments = parser.parse_args()
    warm_up()
    for key in arguments.variants:
        if not arguments.thirds:
            report(key, arguments.first, arguments.deals)
        elif key in TRIALS:
            report_thirds(key, arguments.deals)
