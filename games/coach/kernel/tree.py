"""A search's memory: its nodes, the boards that it has met, and the queue of nodes to open."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from games.coach.kernel.board import BOARD, RULES
from games.coach.kernel.compiling import entry, inner
from games.coach.kernel.features import describe
from games.coach.kernel.moves import MAX_MOVES
from games.coach.kernel.network import READING, Reading, Weights, add_up, log_odds, middle_layer
from games.coach.kernel.traits import SCRATCH
from games.solver.kernel.state import Numbers

MAX_LINE = 200

Node: TypeAlias = Any
NODE = np.dtype(
    [
        ("reading", READING),
        ("board", BOARD),
        ("odds", np.float64),
        ("parent", np.int64),
        ("move", np.int64),
        ("depth", np.int64),
        ("distance", np.int64),
        ("detours", np.int64),
        ("padding", np.int64, 2),  # To whole cache lines.
    ]
)
DESK = np.dtype(
    [
        ("blank", READING),
        ("scratch", SCRATCH),
        ("rules", RULES),
        ("trial", BOARD, 2),
        ("moves", np.int64, MAX_MOVES),
        ("line", np.int64, MAX_LINE),
        ("best", np.int64),
        ("appraised", np.int64),
        ("uncovered", np.int64),  # In any node of this search.
        ("size", np.int64),
        ("queued", np.int64),
        ("stamp", np.int64),  # Counts the searches, so that `met` never needs clearing.
    ]
)


class Tree(NamedTuple):
    weights: Weights
    desk: Any
    nodes: Any
    met: Numbers
    """Rows of a board's key and the search's stamp: a power of two, and over twice the nodes."""
    queue: Numbers


@entry
def appraise(weights: Weights, desk: Any, node: Node, like: Reading) -> None:
    """Set the node's reading and odds. It is quicker the more `like` resembles it."""
    node.distance = describe(desk.rules, node.board, desk.scratch, node.reading.rows)
    units = add_up(weights, node.reading, like)
    node.odds = log_odds(weights, middle_layer(weights, node.reading, units))


@inner
def is_new(tree: Tree, key: int) -> bool:
    """Whether this search meets the board for the first time."""
    met, slot = tree.met, key >> 32
    while True:
        slot = slot + 1 & len(met) - 1
        if met[slot, 1] != tree.desk.stamp:
            met[slot, 0], met[slot, 1] = key, tree.desk.stamp
            return True
        if met[slot, 0] == key:
            return False


@inner
def push(tree: Tree, index: int, priority: float) -> None:
    queue, item = tree.queue, int(priority * 4096) << 24 | index
    at = tree.desk.queued
    tree.desk.queued += 1
    while at and queue[at - 1 >> 1] < item:
        queue[at] = queue[at - 1 >> 1]
        at = at - 1 >> 1
    queue[at] = item


@inner
def pop(tree: Tree) -> int:
    """The queued node of the highest priority."""
    tree.desk.queued -= 1
    queue, size = tree.queue, tree.desk.queued
    best, item = queue[0], queue[size]
    at = 0
    while 2 * at + 1 < size:
        child = 2 * at + 1
        child += child + 1 < size and queue[child + 1] > queue[child]
        if queue[child] <= item:
            break
        queue[at], at = queue[child], child
    queue[at] = item
    return int(best & 0xFFFFFF)
