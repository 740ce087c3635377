"""Self-play in the variants that have no stock."""

from typing import Any

import numpy as np

from games.coach.kernel import learning
from games.coach.kernel.board import BACK, BOARD, GROUND, NOTHING, Rules, set_out
from games.coach.kernel.network import Weights
from games.coach.kernel.self_play import EXAMPLE, MAX_EXAMPLES, play_game
from games.coach.memory import new_tree
from games.rules import deal
from games.rules.variants import Variant


class Practice:
    def __init__(self, variant: Variant, weights: Weights, nodes: int, games: int) -> None:
        self._variant, self._games, self.tree = variant, games, new_tree(variant, weights, nodes)
        self.examples: Any = np.zeros(games * MAX_EXAMPLES, EXAMPLE)

    def play(self, chance: np.random.Generator) -> tuple[int, float]:
        """How many examples its games have given, and how many were won."""
        starts, hidden = _random_deals(self._variant, self.tree.desk["rules"], self._games, chance)
        filled, wins = 0, 0.0
        for game, seed in enumerate(chance.integers(1 << 40, size=self._games)):
            room = self.examples[filled:]
            made, won = play_game(self.tree, starts[game], hidden[game], seed, room)
            filled, wins = filled + made, wins + won
        return filled, wins

    def learn(self, batches: Any, slopes: Weights, scales: Weights, rate: float) -> None:
        learning.learn(self.tree, self.examples, batches, slopes, scales, rate)


def _random_deals(
    variant: Variant, rules: Rules, games: int, chance: np.random.Generator
) -> tuple[Any, Any]:
    """Opening boards and their face-down cards. They are shuffled afresh, and have no numbers."""
    decks = chance.permuted(np.tile(np.arange(52), (games, 1)), axis=1)
    shape = deal(variant.key, 1).columns
    downs = np.array([len(column.down) for column in shape])
    under = np.full((games, 52), NOTHING)
    hidden = np.zeros((games, 7, downs.max()), np.int64)
    dealt = iter(decks.T)
    for index, column in enumerate(shape):
        for depth in range(len(column.down)):
            hidden[:, index, depth] = next(dealt)
        below: Any = BACK + index if column.down else GROUND
        for _ in column.up:
            cards = next(dealt)
            under[np.arange(games), cards], below = below, cards
    starts = np.zeros(games, BOARD)
    for start, row in zip(starts, under, strict=True):
        set_out(rules, start, row, downs)
    return starts, hidden
