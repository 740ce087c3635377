"""Whether reviews can be trusted: accuracy by level, mistakes against rollouts, and time.

Run as `python -m tests.bench.coach_reviews [VARIANT] [--games N] [--mistakes N]`. Each level plays
the same proved deals.
"""

import argparse
import math
import random
import statistics
import time
from itertools import count, islice

import numpy as np

from games.coach import PLAYER_LEVELS, compare, play_out, review, warm_up
from games.coach.analyst import Analyst
from games.coach.encoding import encode_board
from games.coach.foresight import REPLY_EFFORT
from games.coach.kernel.chance import luck_of
from games.coach.kernel.search import NONE, search
from games.coach.stretches import play_stretch, stand_in, turning
from games.rules import deal
from tests.bench.coach import FIRST_DEAL, is_proved
from tests.coach.tables import seen, shuffled

BATCH, MOST_ROLLOUTS, CLEAR = 50, 1000, 2.5


def rollout(analyst, board, dealt):
    """A quick game's result from a board whose card is about to turn, less its luck.

    Luck averages 0 whatever the network's faults, so taking it out removes only noise.
    """
    tree, luck, end = analyst.tree, 0.0, 0
    tree.nodes[0]["board"] = board
    while True:
        before = tree.nodes["board"][end].copy()
        board = analyst.turn(end, dealt)
        luck += luck_of(tree, before, int(before["unseen"] ^ board["unseen"]).bit_length() - 1)
        tree.nodes[0]["board"] = board
        end = search(tree, REPLY_EFFORT)
        if end == NONE or not board["unseen"]:
            return (end != NONE) - luck


def advantage(table, mistake, chance):
    """How much more often the advice wins, over the same shuffles of the unseen cards.

    It goes on until the answer is `CLEAR` standard errors from zero, in whichever direction.
    """
    analyst = Analyst(table.variant, 4000)
    best, played = (
        encode_board(play_stretch(table, it)[1]) for it in (mistake.best, mistake.played)
    )
    gains = []
    while len(gains) < MOST_ROLLOUTS:
        shuffles = (shuffled(stand_in(table), chance) for _ in range(BATCH))
        gains += [rollout(analyst, best, it) - rollout(analyst, played, it) for it in shuffles]
        if abs(np.mean(gains)) > CLEAR * np.std(gains) / math.sqrt(len(gains)):
            break
    return np.mean(gains)


def mean(values):
    error = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{100 * statistics.mean(values):.1f} ± {100 * error:.1f}"


def main(variant, first, games, most):
    deals = (deal(variant, number) for number in count(first))
    starts, flagged, times = list(islice(filter(is_proved, deals), games)), [], []
    for level in PLAYER_LEVELS:
        answers = []
        for seed, start in enumerate(starts):
            moves = play_out(start, level, seed)
            tables, began = seen(start, moves), time.process_time()
            answers.append(review(tables, moves, proved=True))
            times.append(time.process_time() - began)
            flagged += [(tables[mistake.at], mistake) for mistake in answers[-1].mistakes]
        accuracies = [it.accuracy for it in answers if it.accuracy is not None]
        print(
            f"level {level}: accuracy {mean(accuracies)}, cost {mean([it.cost for it in answers])}",
            flush=True,
        )
    print(f"a review: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")
    # Stopping, and losing with nothing hidden, need no rollout: they would flatter the count.
    flagged = [(t, it) for t, it in flagged if turning(play_stretch(t, it.played)[1]) is not None]
    # The levels play the same deals, and often make the same mistake.
    flagged = list({(table, it.played): (table, it) for table, it in flagged}.values())
    chance = random.Random(0)
    sample = chance.sample(flagged, min(most, len(flagged)))
    gains = [advantage(table, mistake, chance) for table, mistake in sample]
    vague = sum(
        "no plain reason" in compare(table, each.best, each.played) for table, each in flagged
    )
    print(
        f"{sum(gain > 0 for gain in gains)} of {len(gains)} mistakes lose to the advice, "
        f"by {mean(gains)} points; {vague} of all {len(flagged)} have no plain reason"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("variant", nargs="?", default="yukon")
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--games", type=int, default=70, help="for each level")
    parser.add_argument("--mistakes", type=int, default=100)
    arguments = parser.parse_args()
    warm_up()
    main(arguments.variant, arguments.first, arguments.games, arguments.mistakes)
