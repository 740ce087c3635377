"""Where `FIRST_DEALS` comes from. Run as `python -m tests.bench.coach_first_deals`."""

from itertools import count, islice

import numpy as np

from games.coach.players import Player
from games.rules import deal
from games.solver.encoding import encode
from games.solver.kernel.moves import MAX_STEPS
from games.solver.kernel.player import count_wins

DEALS = 12


def is_very_easy(number):
    """Two unrelated weak players all but always win it."""
    start = deal("yukon", number)
    table, steps = encode(start), np.empty(MAX_STEPS, np.int64)
    if count_wins(table, 20, steps) < 20 or count_wins(table, 500, steps) < 490:
        return False
    weakest, losses = Player(start.variant, 1, number), 0
    for _ in range(40):
        losses += not weakest.wins(start)
        if losses > 4:
            return False
    return True


if __name__ == "__main__":
    print(tuple(islice(filter(is_very_easy, count(1)), DEALS)))
