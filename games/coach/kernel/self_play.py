"""A game against a known deal, and the examples that it gives the network to learn from."""

from typing import Any, cast

import numpy as np

from games.coach.kernel.board import BOARD, Board, pending, turn_up
from games.coach.kernel.chance import luck_of, next_card
from games.coach.kernel.compiling import entry, inner
from games.coach.kernel.search import NONE, chance_at, search
from games.coach.kernel.tree import Tree
from games.solver.kernel.bits import scramble
from games.solver.kernel.state import Numbers

EXAMPLE = np.dtype([("board", BOARD), ("target", np.float64), ("carry", np.float64)])
MAX_EXAMPLES = 200
"""From one game."""

# As a plain `int`, Numba would compile the search a second time, for this one value.
_EFFORT = cast(int, np.int64(25))
_LAMBDA = 0.55
_STRAYS_ONCE_IN = 20


@entry
def play_game(
    tree: Tree, start: Board, hidden: Numbers, seed: int, examples: Any
) -> tuple[int, float]:
    """Play from `start`, and fill `examples`. Returns their number, and the result less its luck.

    The targets are those of TD(λ), with each turn-over's luck taken out. Now and then it strays to
    any board of its search, so as to learn the worth of what it would not choose.
    """
    nodes = tree.nodes
    nodes[0].board = start
    n, all_luck = 0, 0.0
    while True:
        best = search(tree, _EFFORT)
        chance = chance_at(tree, best)
        if not nodes[0].board.unseen:
            break
        seed = scramble(seed + 1)
        strays = seed % _STRAYS_ONCE_IN == 0 and n < MAX_EXAMPLES // 2
        carry = 0.0 if best == NONE or strays else _LAMBDA
        n = _note(examples, n, nodes[0].board, chance * (1 - carry), carry)
        if best == NONE:
            break
        if nodes[best].parent:
            between = nodes[best].parent
            for _ in range((seed >> 8) % nodes[between].depth):
                between = nodes[between].parent
            # It is worth what the board before it is, so it takes over that one's sum.
            examples[n - 1].target, examples[n - 1].carry = 0.0, 1.0
            n = _note(examples, n, nodes[between].board, chance * (1 - carry), carry)
        chosen = nodes[(seed >> 16) % tree.desk.size if strays else best]
        if pending(chosen.board):
            n = _note(examples, n, chosen.board, 0.0, 1.0)
            board = examples[n - 1].board
            card = next_card(board, hidden)
            luck = luck_of(tree, board, card)
            examples[n - 1].target = -luck
            all_luck += luck
            nodes[0].board = board
            turn_up(tree.desk.rules, nodes[0].board, card)
        else:
            nodes[0].board = chosen.board
    later = chance
    for i in range(n - 1, -1, -1):
        later = examples[i].target = examples[i].target + examples[i].carry * later
    return n, chance - all_luck


@inner
def _note(examples: Any, n: int, board: Board, target: float, carry: float) -> int:
    """Add an example whose target will be `target` plus `carry` times the next one's."""
    examples[n].board, examples[n].target, examples[n].carry = board, target, carry
    return n + 1
