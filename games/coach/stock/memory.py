"""The arrays that the kernel works in, and setting a position out in them."""

import numpy as np

from games.coach.kernel.network import Weights
from games.coach.memory import aligned
from games.coach.stock.kernel.search import DESK, NODE, Tree
from games.rules import Position
from games.solver.encoding import NUMBERS
from games.solver.stock.encoding import encode
from games.solver.stock.kernel.state import State


def new_tree(weights: Weights, capacity: int) -> Tree:
    met = np.zeros(2 << capacity.bit_length(), np.int64)
    desk, nodes = aligned((1,), DESK)[0], aligned((capacity,), NODE)
    return Tree(weights, desk, nodes, met, np.empty(capacity))


def set_out(tree: Tree, position: Position) -> State:
    tree.desk["table"], state = encode(position)
    for down, up in position.columns:
        if up:
            tree.desk["depths"][NUMBERS[up[0]]] = len(down)
    return state
