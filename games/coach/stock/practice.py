"""Self-play with a stock. The player has looked through it first, which costs nothing."""

from typing import Any

import numpy as np

from games.coach.kernel.network import Weights
from games.coach.stock.kernel import self_play
from games.coach.stock.memory import new_tree, set_out
from games.rules.cards import DECK
from games.rules.deals import laid_out
from games.rules.variants import Variant


class StockPractice:
    def __init__(self, variant: Variant, weights: Weights, nodes: int, games: int) -> None:
        self._variant, self._games, self.tree = variant, games, new_tree(weights, nodes)
        self.examples: Any = np.zeros(games * self_play.MAX_EXAMPLES, self_play.EXAMPLE)

    def play(self, chance: np.random.Generator) -> tuple[int, float]:
        """How many examples its games have given, and how many were won."""
        filled, wins = 0, 0.0
        for seed in chance.integers(1 << 40, size=self._games):
            deck = [DECK[n] for n in chance.permutation(52).tolist()]
            state = set_out(self.tree, laid_out(self._variant, deck))
            made, won = self_play.play_game(self.tree, state, seed, self.examples[filled:])
            filled, wins = filled + made, wins + won
        return filled, wins

    def learn(self, batches: Any, slopes: Weights, scales: Weights, rate: float) -> None:
        self_play.learn(self.tree, self.examples, batches, slopes, scales, rate)
