"""Whether luck averages zero, whether ratings put players in order, and whether stopping pays.

Run as `python -m tests.bench.ratings [VARIANT] [--games N]`. Every player gets the same deals: the
first N are its plain shuffles, and the first N that are proved its proved deals. Ratings, and the
two outside players, are Yukon's alone.
"""

import argparse
import math
import random
import statistics
from collections import defaultdict
from functools import partial
from itertools import count, pairwise

from games.coach import PLAYER_LEVELS, Performance, performance, play_out, warm_up
from games.coach.advising import appraiser_for
from games.coach.luck import lucks
from games.rated.scale import Skill
from games.rules import deal
from tests.bench.coach import FIRST_DEAL, is_proved
from tests.bench.outside_players import hasty, sensible
from tests.coach.tables import seen

LEVELS = {f"level {n}": partial(play_out, level=n) for n in PLAYER_LEVELS}
OUTSIDERS = {"the solver's": sensible, "the hasty one": hasty}
CAREERS, CAREER = 2000, 20
# Each is asked at the deal and after every card turned, with the chances that they have met.
STOPPERS = {
    "stops at once": lambda met: True,
    "stops on a poor deal": lambda met: met[0] < 0.5,
    "stops when it looks bad": lambda met: met[-1] < 0.25,
    "stops when it looks hopeless": lambda met: met[-1] < 0.1,
    "stops after a bad card": lambda met: len(met) > 1 and met[-1] < met[-2] - 0.15,
    "stops before the hard part": lambda met: len(met) > 10,
}


def stopped(game, stops):
    met = []
    for found, _ in game.stretches:
        met.append(found)
        if stops(met):
            return Performance((*game.stretches[: len(met) - 1], (found, 0)), given_up=found)
    return game


def settled(games):
    """The strength that these games would keep."""
    strength = Skill().strength
    for _ in range(12):
        strength = statistics.fmean(map(Skill(strength).score, games))
    return strength


def careers(games, chance):
    """Ratings after `CAREER` games, drawn at random from those that were played."""
    ratings = []
    for _ in range(CAREERS):
        skill = Skill()
        for game in chance.choices(games, k=CAREER):
            skill = skill.after(skill.score(game))
        ratings.append(skill.points)
    return ratings


def mean(values):
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{100 * statistics.mean(values):+.1f} ± {100 * error:.1f}"


def play(variant, first, games):
    players = LEVELS | (OUTSIDERS if variant == "yukon" else {})
    luck, played, proved = defaultdict(list), defaultdict(list), 0
    for number in count(first):
        start, plain = deal(variant, number), number < first + games
        kinds = [False] * plain + [True] * is_proved(start)
        analyst = appraiser_for(start.variant)
        for name, player in players.items() if kinds else ():
            moves = player(start, seed=number)
            tables = seen(start, moves)
            for kind in kinds:
                luck[name, kind].append(sum(lucks(analyst, tables, moves, kind).values()))
            if plain and variant == "yukon":
                played[name].append(performance(tables, moves))
        if (proved := proved + (True in kinds)) >= games and not plain:
            break
    print("Mean luck in points, with its standard error:")
    for name in players:
        print(f"  {name}: plain {mean(luck[name, False])}, proved {mean(luck[name, True][:games])}")
    return played


def report_ratings(played):
    chance, ratings, rates = random.Random(0), {}, {}
    for name, games in played.items():
        ratings[name], skill = careers(games, chance), Skill(settled(games))
        rates[name] = statistics.fmean(game.stretches[-1][1] for game in games)
        print(
            f"{name}: wins {rates[name]:.1%}; settles at {skill.strength:.3f}, or {skill.points}; "
            f"after {CAREER} games {statistics.mean(ratings[name]):.0f} "
            f"± {statistics.stdev(ratings[name]):.0f}"
        )
        for way, stops in STOPPERS.items():
            gains = [skill.score(stopped(game, stops)) - skill.score(game) for game in games]
            print(f"  {way}: {mean(gains)} points of score a game")
    print(f"A shuffle's mean chance: {mean([game.stretches[0][0] for game in games])}")
    for order in (LEVELS, sorted(rates, key=rates.get)):
        for weaker, stronger in pairwise(order):
            pairs = zip(ratings[weaker], ratings[stronger], strict=True)
            print(f"{stronger} is above {weaker}: {statistics.mean(a < b for a, b in pairs):.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("variant", nargs="?", default="yukon")
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--games", type=int, default=1000, help="for each player")
    arguments = parser.parse_args()
    warm_up([arguments.variant])
    if played := play(arguments.variant, arguments.first, arguments.games):
        report_ratings(played)
