"""Each computer racer's wins and pace, on deals like a race's: proved, and of any grade.

python -m tests.bench.racers [DEALS]
"""

import sys
from itertools import count, islice
from statistics import median

from games.players.names import COMPUTER_LEVELS
from games.races.pace import script_for
from games.rules import deal
from games.rules.position import WHOLE_WAY
from games.solver import Verdict, solve, warm_up

FIRST_DEAL, LIMIT_MS, NO_LIMIT = 90_000_001, 10 * 60_000, 10**9


def main(size):
    warm_up()
    deals = (deal("yukon", number) for number in count(FIRST_DEAL))
    proved = list(islice((d for d in deals if solve(d, 0.3).verdict is Verdict.WINNABLE), size))
    for level, name in COMPUTER_LEVELS.items():
        scripts = [script_for(start, level, n, NO_LIMIT) for n, start in enumerate(proved)]
        wins = [script[-1].ms for script in scripts if script[-1].reached == WHOLE_WAY]
        in_time = sum(ms < LIMIT_MS for ms in wins)
        reached = [max(b.reached for b in [s[0], *s] if b.ms < LIMIT_MS) for s in scripts]
        pace = sum(script[-1].ms for script in scripts) / sum(map(len, scripts)) / 1000
        print(
            f"{level} {name}: wins {len(wins) / size:.0%}, in ten minutes {in_time / size:.0%}; "
            f"median win {median(wins or [0]) / 60_000:.1f} min; {pace:.1f} s a move; "
            f"median progress {median(reached) / WHOLE_WAY:.0%}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
