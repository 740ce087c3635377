"""The coach's strength, calibration and speed, beside the grader's simulated player.

Run as `python -m tests.bench.coach FOLDER [VARIANT…] [--seconds S]`. Each finished game is added
to a file in the folder, so the same command goes on where it stopped.
"""

import argparse
import json
import math
import statistics
import time
from pathlib import Path

import numpy as np

from games.coach import advise, warm_up
from games.coach.chances import deal_was_winnable
from games.coach.stretches import face_down
from games.rules import Visible, deal
from games.solver import Verdict, solve
from games.solver.grading import simulated_wins

VARIANTS = ("yukon", "russian", "cells", "alaska", "klondike", "klondike3")
# Training shuffles its own decks, and tuning keeps to the million deals from `TUNING_DEAL`.
TUNING_DEAL, FIRST_DEAL, DEALS = 7_000_001, 9_000_001, 3000
SIMULATED_GAMES, ENOUGH_CASES = 20, 200


def is_proved(start):
    """As the site proves its deals."""
    return solve(start, 0.3).verdict is Verdict.WINNABLE


def play(variant, number):
    position = deal(variant, number)
    wins = simulated_wins(position, SIMULATED_GAMES)
    game = {"proved": is_proved(position), "simulated": wins / SIMULATED_GAMES}
    chances, times, downs = [], [], []
    while not position.won:
        start = time.process_time()
        advice = advise(Visible.of(position))
        times.append(round(1000 * (time.process_time() - start), 2))
        chances.append(advice.chance)
        downs.append(face_down(Visible.of(position)))
        if not advice.moves:
            break
        for move in advice.moves:
            position = position.play(move)
    return game | {"won": position.won, "chances": chances, "downs": downs, "ms": times}


def share(results):
    error = 1.96 * statistics.pstdev(results) / math.sqrt(len(results))
    return f"{statistics.mean(results):.1%} ± {100 * error:.1f}"


def report(variant, games):
    times = sorted(ms for game in games for ms in game["ms"])
    print(
        f"{variant}, {len(games):,} deals: the coach wins {share([g['won'] for g in games])}, "
        f"the simulated player {share([g['simulated'] for g in games])}\n"
        f"  an answer: median {statistics.median(times):.1f} ms, "
        f"99% within {times[len(times) * 99 // 100]:.0f} ms, worst {times[-1]:.0f} ms"
    )
    report_tenths([(chance, game["won"]) for game in games for chance in game["chances"]])
    proved = [game for game in games if game["proved"]]
    print(f"  of the {len(proved):,} proved deals it wins {share([g['won'] for g in proved])}")
    report_tenths(
        [
            (chance / deal_was_winnable(variant, chance, down), game["won"])
            for game in proved
            for chance, down in zip(game["chances"], game["downs"], strict=True)
        ]
    )


def report_tenths(cases):
    for tenth in range(10):
        inside = [case for case in cases if min(int(case[0] * 10), 9) == tenth]
        if len(inside) >= ENOUGH_CASES:
            said, won = np.mean(inside, axis=0)
            print(
                f"  said {said:5.1%}, won {won:5.1%} ({100 * (won - said):+.1f}) of {len(inside):,}"
            )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("variants", nargs="*", default=VARIANTS)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--deals", type=int, default=DEALS)
    parser.add_argument("--seconds", type=float, default=math.inf, help="then stop")
    arguments = parser.parse_args()
    deadline = time.monotonic() + arguments.seconds
    arguments.folder.mkdir(parents=True, exist_ok=True)
    warm_up()
    for variant in arguments.variants:
        with (arguments.folder / f"{variant}-{arguments.first}.jsonl").open("a+") as file:
            file.seek(0)
            games = [json.loads(line) for line in file]
            while len(games) < arguments.deals and time.monotonic() < deadline:
                games.append(play(variant, arguments.first + len(games)))
                print(json.dumps(games[-1]), file=file, flush=True)
        if games:
            report(variant, games)


if __name__ == "__main__":
    main()
