"""The five simulated players: how often they win, how long they take, and what grades tell of them.

Run as `python -m tests.bench.coach_players [VARIANT…] [--deals N]`.
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import count, islice

from games.coach import PLAYER_LEVELS, play_out, warm_up
from games.rules import deal
from games.solver import Grade, grade
from tests.bench.coach import FIRST_DEAL, VARIANTS, is_proved


def play(start, level, seed):
    began = time.process_time()
    moves = play_out(start, level, seed)
    seconds, position = time.process_time() - began, start
    for move in moves:
        position = position.play(move)
    return position.won, len(moves), seconds


def report(variant, first, deals):
    """Only a proved deal is played, so a win on any other is missed."""
    dealt = ((number, deal(variant, number)) for number in count(first))
    proved = list(islice(((number, start) for number, start in dealt if is_proved(start)), deals))
    share = deals / (proved[-1][0] - first + 1)
    grades = [grade(start) for _, start in proved]
    sizes = Counter(grades)
    print(f"{variant}: {share:.1%} proved;", *(f"{sizes[g] / deals:.0%} {g}" for g in Grade))
    for level in PLAYER_LEVELS:
        games = [play(start, level, number) for number, start in proved]
        wins = Counter(each for each, game in zip(grades, games, strict=True) if game[0])
        rate = wins.total() / deals
        won, lost = ([moves for w, moves, _ in games if w == end] or [0] for end in (True, False))
        print(
            f"  level {level}: wins {rate * share:.1%} of random deals, {rate:.1%} of proved "
            f"({' / '.join(f'{wins[g] / max(sizes[g], 1):.0%}' for g in Grade)} by grade); "
            f"{statistics.mean(won):.0f} moves a win, {statistics.mean(lost):.0f} a loss; "
            f"worst {max(seconds for *_, seconds in games):.2f} s",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("variants", nargs="*", default=VARIANTS)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--deals", type=int, default=300)
    arguments = parser.parse_args()
    warm_up()
    for key in arguments.variants:
        report(key, arguments.first, arguments.deals)
