"""The network: a board's features, two layers of 64 rectified units, and the log-odds of a win.

Its weights are one array of rows: one for each feature, then those of the later layers.
"""

import math
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.coach.kernel.compiling import inner
from games.coach.kernel.features import FEATURES, GROUPS
from games.coach.kernel.lanes import WIDTH, Lanes, differing, load, store, total
from games.solver.kernel.bits import first

Weights: TypeAlias = NDArray[np.float32]

MIDDLE = FEATURES
MIDDLE_BIAS = MIDDLE + WIDTH
OUTPUT = MIDDLE_BIAS + 1
ROWS = OUTPUT + 1

Reading: TypeAlias = Any
"""A board's features and the first layer's sums. All zeros is a reading with no features."""
READING = np.dtype([("sums", np.float32, WIDTH), ("rows", np.int16, (GROUPS, WIDTH))])


@inner
def add_up(weights: Weights, reading: Reading, like: Reading) -> Lanes:
    """The first layer's units. Only the features that differ from those of `like` cost time."""
    sums = load(like.sums)
    for group in range(GROUPS):
        new, old = reading.rows[group], like.rows[group]
        changed = differing(load(new), load(old))
        while changed:
            lane = first(changed)
            changed &= changed - 1
            # Unsigned, or Numba would allow for counting from the end.
            added, removed = np.uint16(new[lane]), np.uint16(old[lane])
            sums = sums + (load(weights[added]) - load(weights[removed]))
    store(reading.sums, sums)
    return max(sums, 0)


@inner
def middle_layer(weights: Weights, reading: Reading, units: Lanes) -> Lanes:
    sums = load(weights[MIDDLE_BIAS])
    active = differing(units, load(weights[0]))
    while active:
        unit = first(active)
        active &= active - 1
        sums = sums + load(weights[MIDDLE + unit]) * reading.sums[unit]
    return max(sums, 0)


@inner
def log_odds(weights: Weights, middle: Lanes) -> float:
    return float(total(middle * load(weights[OUTPUT])))


@inner
def chance_of(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))
