"""The two tables of `games/coach/chances.py`, measured on the tuning deals.

Run as `python -m tests.bench.coach_fit [VARIANT…]`.
"""

import sys
from itertools import count

import numpy as np

from games.coach import warm_up
from games.coach.analyst import EFFORT, Analyst
from games.coach.appraiser import GLANCE
from games.coach.chances import _EDGE, chance_of, log_odds, proof_terms
from games.coach.encoding import encode_board
from games.coach.foresight import REPLY_EFFORT
from games.coach.kernel.search import NONE, search
from games.rules import Visible, deal
from tests.bench.coach import TUNING_DEAL, VARIANTS, is_proved, play

EDGE_DECISIONS, LOST_PROVED_DEALS = 1000, 200
GAMES = {"russian": 24_000, "alaska": 2500, "klondike": 5000, "klondike3": 1912}


def deals(variant):
    return (deal(variant, number) for number in count(TUNING_DEAL))


def edge(variant):
    """What the coach gains on a quick search at later decisions, as log-odds for each.

    Summing those gains has none of the noise that luck puts into results.
    """
    gained = doubt = decisions = 0
    for start in deals(variant):
        analyst, board, earlier = Analyst(start.variant), encode_board(Visible.of(start)), 0
        while later := int(board["unseen"]).bit_count() - 1:
            if not (quick := analyst.ends(board, REPLY_EFFORT)):
                break
            end, _ = analyst.choose(analyst.ends(board, EFFORT))
            value = analyst.look(end, GLANCE)
            gained += earlier * (value - chance_of(max(quick.values())))
            doubt += later * value * (1 - value)
            board, earlier, decisions = analyst.turn(end, start), earlier + 1, decisions + 1
        if decisions >= EDGE_DECISIONS:
            break
    return gained / doubt


def edge_by_results(variant, games):
    """For Russian, where that sum falls short, and for games with a stock."""
    rows = [
        (log_odds(chance), down - 1, game["won"])
        for game in games
        for chance, down in zip(game["chances"], game["downs"], strict=True)
        if 0 < chance < 1 and down
    ]
    odds, later, won = np.array(rows).T
    terms, more = np.column_stack([np.ones_like(later), later]), np.zeros(2)
    for _ in range(10):
        said = 1 / (1 + np.exp(-odds - terms @ more))
        more += np.linalg.solve(terms.T * (said * (1 - said)) @ terms, terms.T @ (won - said))
    return tuple((_EDGE[variant] + more).round(3).tolist())


def quick_game(analyst, start):
    """The network's log-odds and the number of hidden cards at each decision, and the result."""
    board, met = encode_board(Visible.of(start)), []
    while hidden := int(board["unseen"]).bit_count():
        ends = analyst.ends(board, REPLY_EFFORT)
        if not ends:
            return met, False
        met.append((max(ends.values()), hidden))
        board = analyst.turn(next(iter(ends)), start)
    analyst.tree.nodes[0]["board"] = board
    return met, search(analyst.tree, REPLY_EFFORT) != NONE


def proof(variant):
    """Regress the logarithm of the share of lost games whose deals are proved winnable."""
    analyst, rows, found = Analyst(deal(variant, 1).variant, 4000), [], 0
    for start in deals(variant):
        met, won = quick_game(analyst, start)
        if not won:
            proved = is_proved(start)
            rows += [(proved, *proof_terms(chance_of(odds), hidden)) for odds, hidden in met]
            found += proved
        if found == LOST_PROVED_DEALS:
            break
    return regressed(rows)


def proof_by_results(games):
    return regressed(
        [
            (game["proved"], *proof_terms(chance, down))
            for game in games
            for chance, down in zip(game["chances"], game["downs"], strict=True)
            if not game["won"] and 0 < chance < 1
        ]
    )


def regressed(rows):
    proved, terms, weights = np.array(rows)[:, 0], np.array(rows)[:, 1:], np.zeros(3)
    for _ in range(30):
        said = np.exp(-terms @ weights)
        weights += np.linalg.solve(terms.T * said @ terms, terms.T @ (said - proved))
    return tuple(weights.round(3).tolist())


if __name__ == "__main__":
    warm_up()
    for key in sys.argv[1:] or VARIANTS:
        games = [play(key, TUNING_DEAL + n) for n in range(GAMES.get(key, 0))]
        found = edge_by_results(key, games) if games and key != "alaska" else (0.0, edge(key))
        worth = proof_by_results(games) if games else proof(key)
        print(f"{key}: edge {found}, proof {worth}", flush=True)
