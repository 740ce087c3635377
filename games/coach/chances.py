"""From the search's values to the chances that the coach states.

`python -m tests.bench.coach_fit` measures both tables.
"""

import math

# Each row adds to the log-odds: so much, so much for each card still to turn after the next, and
# so much of the log-odds themselves.
# The networks learn the chances of a quicker player. This is the coach's edge over that one.
_EDGE = {
    "yukon": (0.0, 0.01, 0.0),
    "russian": (0.0, 0.0, 0.0),
    "cells": (0.0, 0.0, 0.0),
    "alaska": (0.0, 0.0, 0.0),
}
# And this is what it is worth to know that the deal could be won.
_PROOF = {
    "yukon": (0.1, 0.01, -0.05),
    "russian": (1.0, 0.08, -0.4),
    "cells": (0.0, 0.0, 0.0),
    "alaska": (0.2, 0.02, -0.1),
}


def log_odds(chance: float) -> float:
    return math.log((chance + 1e-9) / (1 - chance + 1e-9))


def chance_of(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def stated(variant_key: str, value: float, hidden: int, proved: bool) -> float:
    """The chance of a stretch of this `value`, begun with `hidden` cards face down."""
    if not 1e-9 < value < 1 - 1e-9:
        return float(round(value))
    odds = log_odds(value)
    odds += _shift(_EDGE[variant_key], odds, hidden)
    if proved:
        odds += max(_shift(_PROOF[variant_key], odds, hidden), 0)
    return round(chance_of(odds), 4)


def _shift(row: tuple[float, float, float], odds: float, hidden: int) -> float:
    return row[0] + row[1] * (hidden - 1) + row[2] * odds
