"""Whether luck averages zero, whether ratings put players in order, and whether stopping pays.

Run as `python -m tests.bench.ratings [VARIANT] [--games N]`. Each player has deals of its own: the
first N are its plain shuffles, and the first N that are proved its proved deals. Ratings, and the
two outside players, are Yukon's alone.
"""

import argparse
import math
import random
import statistics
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
APART = 100_000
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


def less_the_noise(if_proved, plain):
    """Luck on the proved deals, less what it shares with plain luck, whose true mean is zero."""
    share = statistics.fmean(each is not None for each in if_proved)
    proved = [each or 0 for each in if_proved]
    slope = statistics.linear_regression(plain, proved).slope
    return [(each - slope * noise) / share for each, noise in zip(proved, plain, strict=True)]


def play(name, player, variant, first, games):
    """Reports its luck, and gives its games on plain shuffles of Yukon."""
    luck, played, if_proved = {False: [], True: []}, [], []
    for number in count(first):
        start, plain = deal(variant, number), number < first + games
        if not plain and len(luck[True]) >= games:
            break
        if kinds := [False] * plain + [True] * is_proved(start):
            moves, analyst = player(start, seed=number), appraiser_for(start.variant)
            tables = seen(start, moves)
            for kind in kinds:
                luck[kind].append(sum(lucks(analyst, tables, moves, kind).values()))
            if_proved += [luck[True][-1] if True in kinds else None] * plain
            played += [performance(tables, moves)] if plain and variant == "yukon" else []
    print(
        f"{name}: luck on plain shuffles {mean(luck[False])}, proved {mean(luck[True])}; "
        f"the weighting's bias {mean(less_the_noise(if_proved, luck[False]))}",
        flush=True,
    )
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
    openings = [game.stretches[0][0] for games in played.values() for game in games]
    print(f"A shuffle's mean chance: {mean(openings)}")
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
    warm_up([variant := arguments.variant])
    players = LEVELS | (OUTSIDERS if variant == "yukon" else {})
    print("Means are in points, with their standard errors.")
    played = {
        name: play(name, player, variant, arguments.first + n * APART, arguments.games)
        for n, (name, player) in enumerate(players.items())
    }
    if variant == "yukon":
        report_ratings(played)
