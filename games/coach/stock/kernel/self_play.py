"""A game against a known deal, the examples that it gives the network, and learning from them."""

from typing import Any

import numpy as np

from games.coach.kernel.lanes import WIDTH, load, store
from games.coach.kernel.learning import descend
from games.coach.kernel.network import Weights, chance_of
from games.coach.stock.kernel import entry
from games.coach.stock.kernel.features import GROUPS
from games.coach.stock.kernel.search import (
    NONE,
    Tree,
    appraise,
    chance_at,
    put,
    search,
    state_of,
    turn_up,
    value_of_rows,
)
from games.solver.kernel.bits import count, first, scramble
from games.solver.kernel.compiling import inner
from games.solver.kernel.state import Numbers
from games.solver.stock.kernel.state import State

EXAMPLE = np.dtype(
    [("rows", np.int16, (GROUPS, WIDTH)), ("target", np.float64), ("carry", np.float64)]
)
MAX_EXAMPLES = 100
"""From one game."""

_EFFORT = 10
_LAMBDA = 0.6
_STRAYS_ONCE_IN = 20


@entry
def play_game(tree: Tree, state: State, seed: int, examples: Any) -> tuple[int, float]:
    """Play from `state`, and fill `examples`. Returns their number, and the result less its luck.

    The targets are those of TD(λ), as for the other variants.
    """
    nodes, n, all_luck = tree.nodes, 0, 0.0
    while True:
        best = search(tree, state, _EFFORT)
        chance = chance_at(tree, best)
        if not state.hidden:
            break
        seed = scramble(seed + 1)
        strays = seed % _STRAYS_ONCE_IN == 0 and n < MAX_EXAMPLES // 4
        carry = 0.0 if best == NONE or strays else _LAMBDA
        n = _note(examples, n, nodes[0], chance * (1 - carry), carry)
        if best == NONE:
            break
        if nodes[best].parent:
            # It is worth what the position before it is, so it takes over that one's sum.
            examples[n - 1].target, examples[n - 1].carry = 0.0, 1.0
            n = _note(examples, n, nodes[nodes[best].parent], chance * (1 - carry), carry)
        index = (seed >> 16) % tree.desk.size if strays else best
        state, pending = state_of(nodes[index]), nodes[index].pending
        if pending:
            card = _uncovered(tree.desk.table, state)
            luck = _luck(tree, index, card)
            n, all_luck = _note(examples, n, nodes[index], -luck, 1.0), all_luck + luck
            state = turn_up(tree.desk, state, pending, card)
    later = chance
    for i in range(n - 1, -1, -1):
        later = examples[i].target = examples[i].target + examples[i].carry * later
    return n, chance - all_luck


@inner
def _uncovered(table: Any, state: State) -> int:
    """The face-down card that has nothing on it."""
    bare, cards = state.hidden, state.hidden | state.roots
    while cards:
        under = table.under[first(cards)]
        bare &= ~(1 << under) if under >= 0 else bare
        cards &= cards - 1
    return int(first(bare))


@inner
def _luck(tree: Tree, index: int, card: int) -> float:
    """How much better `card` looks than the mean of those that could turn. It averages 0."""
    end, trial = tree.nodes[index], tree.nodes[index + 1 if index == 0 else index - 1]
    luck, cards = 0.0, end.hidden if count(end.hidden) > 1 else 0
    while cards:
        put(trial, turn_up(tree.desk, state_of(end), end.pending, first(cards)), 0)
        chance = chance_of(appraise(tree, trial, end.reading))
        luck += chance * ((first(cards) == card) - 1 / count(end.hidden))
        cards &= cards - 1
    return luck


@inner
def _note(examples: Any, n: int, node: Any, target: float, carry: float) -> int:
    """Add an example whose target will be `target` plus `carry` times the next one's."""
    for group in range(GROUPS):
        store(examples[n].rows[group], load(node.reading.rows[group]))
    examples[n].target, examples[n].carry = target, carry
    return n + 1


@entry
def learn(
    tree: Tree, examples: Any, batches: Numbers, slopes: Weights, scales: Weights, rate: float
) -> None:
    """Take a step for each row of `batches`, which index `examples` and must fit in the tree."""
    for batch in range(len(batches)):
        for i in range(batches.shape[1]):
            example, node = examples[batches[batch, i]], tree.nodes[i]
            for group in range(GROUPS):
                store(node.reading.rows[group], load(example.rows[group]))
            odds = value_of_rows(tree.weights, node.reading, tree.desk.blank)
            node.odds = chance_of(odds) - example.target
        descend(tree.weights, tree.nodes, batches.shape[1], slopes, scales, rate)
