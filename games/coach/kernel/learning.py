"""Gradient steps on the cross-entropy between the network's chances and their targets."""

import math
from typing import Any

from games.coach.kernel.compiling import entry, inner
from games.coach.kernel.features import BIAS, GROUPS
from games.coach.kernel.lanes import WIDTH, Lanes, differing, load, only, spread, store, total
from games.coach.kernel.network import (
    MIDDLE,
    MIDDLE_BIAS,
    OUTPUT,
    Reading,
    Weights,
    chance_of,
    middle_layer,
)
from games.coach.kernel.tree import Tree, appraise
from games.solver.kernel.bits import first
from games.solver.kernel.state import Numbers

# Each is a multiple of the learning rate.
_DECAY, _CENTRING, _LATER_LAYERS = 0.05, 50, 0.3


@entry
def learn(
    tree: Tree, examples: Any, batches: Numbers, slopes: Weights, scales: Weights, rate: float
) -> None:
    """Take a step for each row of `batches`, which index `examples` and must fit in the tree."""
    for batch in range(len(batches)):
        for i in range(batches.shape[1]):
            example, node = examples[batches[batch, i]], tree.nodes[i]
            node.board = example.board
            appraise(tree.weights, tree.desk, node, tree.desk.blank)
            node.odds = chance_of(node.odds) - example.target
        descend(tree.weights, tree.nodes, batches.shape[1], slopes, scales, rate)


@inner
def descend(
    weights: Weights, nodes: Any, size: int, slopes: Weights, scales: Weights, rate: float
) -> None:
    """One step, on `size` appraised nodes whose `odds` have been replaced by their errors.

    The first layer's sums are held to a mean of 0. Otherwise a board's hundreds of features all
    push one way, and five units in six never fire again.
    """
    level = drift = load(weights[0])
    for i in range(size):
        reading = nodes[i].reading
        level = level + load(reading.sums)
        _pass_back(weights, reading, nodes[i].odds, slopes)
        drift = drift + load(reading.sums)
    for i in range(size):
        reading = nodes[i].reading
        _add_to_rows(slopes, reading.rows, load(reading.sums) - drift * (1 / size))
    _step(weights, slopes, scales, rate)
    _add(weights[BIAS], level * (-rate * _CENTRING / size))


@inner
def _pass_back(weights: Weights, reading: Reading, error: float, slopes: Weights) -> None:
    """Add the later layers' slopes of the cross-entropy, and replace each sum by its slope."""
    zero, units = load(weights[0]), max(load(reading.sums), 0)
    middle = middle_layer(weights, reading, units)
    _add(slopes[OUTPUT], middle * error)
    slope = only(differing(middle, zero), load(weights[OUTPUT]) * error)
    _add(slopes[MIDDLE_BIAS], slope)
    store(reading.sums, units)
    active = differing(units, zero)
    while active:
        unit = first(active)
        active &= active - 1
        _add(slopes[MIDDLE + unit], slope * reading.sums[unit])
        reading.sums[unit] = total(load(weights[MIDDLE + unit]) * slope)


@inner
def _add_to_rows(slopes: Weights, rows: Any, slope: Lanes) -> None:
    for group in range(GROUPS):
        lanes = differing(load(rows[group]), spread(0))
        while lanes:
            _add(slopes[rows[group, first(lanes)]], slope)
            lanes &= lanes - 1


@inner
def _add(row: Any, lanes: Lanes) -> None:
    store(row, load(row) + lanes)


@inner
def _step(weights: Weights, slopes: Weights, scales: Weights, rate: float) -> None:
    """RMSProp, with one scale for each row."""
    for row in range(BIAS + 1, len(weights)):
        slope = load(slopes[row])
        square = total(slope * slope) / WIDTH
        if square:
            scales[row] += 0.01 * (square - scales[row])
            step = rate / math.sqrt(scales[row] + 1e-5) * (_LATER_LAYERS if row >= MIDDLE else 1)
            store(weights[row], load(weights[row]) * (1 - rate * _DECAY) - slope * step)
            store(slopes[row], load(weights[0]))
