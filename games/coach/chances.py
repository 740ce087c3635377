"""From the search's values to the chances that the coach states.

`python -m tests.bench.coach_fit` measures both tables.
"""

import math

# The networks learn the chances of a quicker player. This is the coach's edge over that one in
# log-odds: outright, and for each card still to turn after the next.
_EDGE = {
    "yukon": (0.0, 0.005),
    "russian": (0.07, -0.004),
    "cells": (0.0, 0.05),
    "alaska": (0.0, 0.02),
    "klondike": (-0.18, 0.011),
    "klondike3": (-0.003, 0.009),
}
# What knowing that the deal is winnable adds to the log-odds, for each of `proof_terms`.
_PROOF = {
    "yukon": (0.062, 0.005, 0.263),
    "russian": (2.335, -0.073, 1.023),
    "cells": (-0.006, 0.0, 0.057),
    "alaska": (0.142, 0.003, 0.191),
    "klondike": (0.069, 0.013, 0.342),
    "klondike3": (-0.309, 0.023, 0.365),
}
# Sound play on a winnable deal seldom has less chance than this, so the fit says nothing of less.
_RAREST = 0.005
_TINY = 1e-9


def log_odds(chance: float) -> float:
    return math.log((chance + _TINY) / (1 - chance + _TINY))


def chance_of(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def on_a_random_deal(variant_key: str, value: float, hidden: int) -> float:
    """The chance of a stretch of this `value`, begun with `hidden` cards face down."""
    if not _TINY < value < 1 - _TINY:
        return float(round(value))
    # Of the last two cards, the first tells the second. No skill can add to such a guess.
    outright, a_card = _EDGE[variant_key] if hidden > 2 else (0, 0)
    return chance_of(log_odds(value) + outright + a_card * (hidden - 1))


def deal_was_winnable(variant_key: str, chance: float, hidden: int) -> float:
    """How likely that is, where sound play has led to this `chance` on a random deal.

    Only a winnable deal is won, so dividing any line's chance by it gives that on a proved deal.
    """
    if not 0 < chance < 1:
        return 1.0
    return chance + (1 - chance) * lost_but_winnable(variant_key, chance, hidden)


def lost_but_winnable(variant_key: str, chance: float, hidden: int) -> float:
    """Of the games that sound play loses from this `chance`, the share whose deals are winnable."""
    terms = zip(_PROOF[variant_key], proof_terms(chance, hidden), strict=True)
    return math.exp(-max(sum(weight * term for weight, term in terms), 0))


def proof_terms(chance: float, hidden: int) -> tuple[float, float, float]:
    return 1.0, hidden, -math.log(max(chance, _RAREST))


def stated(variant_key: str, value: float, hidden: int, proved: bool) -> float:
    chance = on_a_random_deal(variant_key, value, hidden)
    return round(chance / (deal_was_winnable(variant_key, chance, hidden) if proved else 1), 4)
