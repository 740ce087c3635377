"""Learn a variant's network by self-play: `python -m games.coach.training VARIANT FOLDER`."""

import argparse
import time
from pathlib import Path

import numpy as np

from games.coach.kernel.lanes import WIDTH
from games.coach.kernel.network import MIDDLE, MIDDLE_BIAS, ROWS
from games.coach.memory import aligned
from games.coach.practice import Practice
from games.coach.stock.practice import StockPractice
from games.coach.weights import load_weights, save_weights
from games.rules.variants import VARIANTS, Variant

ROUND = 1000
"""The games that are played between two spells of learning."""
_BATCH = 512
_RATE = 0.002
_NODES = 1000


class Training:
    """A run that can be saved after any round, and goes on as if it had not been stopped."""

    def __init__(self, variant: Variant, path: Path, start: Path | None = None) -> None:
        self.weights = aligned((ROWS, WIDTH), np.float32)
        self._scales = np.where(np.arange(ROWS) < MIDDLE, 0.01, 10).astype(np.float32)
        self._path, self.games = path, 0
        if path.exists():
            with np.load(path) as saved:
                self.weights[:], self._scales[:] = saved["weights"], saved["scales"]
                self.games = int(saved["games"])
        elif start:
            self.weights[:] = load_weights(start)
        else:
            chance = np.random.default_rng(0)
            # So small that a feature which never occurs is stored as zeros.
            self.weights[1:MIDDLE] = chance.uniform(-0.003, 0.003, (MIDDLE - 1, WIDTH))
            self.weights[MIDDLE:] = chance.normal(0, 0.15, (ROWS - MIDDLE, WIDTH))
            self.weights[MIDDLE_BIAS] = 0
        kind = StockPractice if variant.has_stock else Practice
        self._practice = kind(variant, self.weights, _NODES, ROUND)
        self._slopes = aligned((ROWS, WIDTH), np.float32)

    def play_round(self, planned_games: int) -> float:
        """Play and learn, more gently as the plan runs out. Returns the share of games won."""
        chance = np.random.default_rng(self.games)
        filled, wins = self._practice.play(chance)
        batches = chance.permutation(filled)[filled % _BATCH :].reshape(-1, _BATCH)
        rate = _RATE * (1 - self.games / planned_games)
        self._practice.learn(batches, self._slopes, self._scales, rate)
        self.games += ROUND
        return wins / ROUND

    def save(self) -> None:
        partial = self._path.with_suffix(".partial.npz")
        np.savez(partial, weights=self.weights, scales=self._scales, games=self.games)
        partial.replace(self._path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m games.coach.training")
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("folder", type=Path, help="for the run's state and for VARIANT.npz")
    parser.add_argument("--games", type=int, required=True, help="in the whole run")
    parser.add_argument("--seconds", type=float, default=np.inf, help="then save and stop")
    parser.add_argument("--start", type=Path, help="a network to begin from, in place of noise")
    arguments = parser.parse_args()
    key, folder = arguments.variant, arguments.folder
    deadline = time.monotonic() + arguments.seconds
    folder.mkdir(parents=True, exist_ok=True)
    training = Training(VARIANTS[key], folder / f"{key}.state.npz", arguments.start)
    while training.games < arguments.games and time.monotonic() < deadline:
        wins = [training.play_round(arguments.games)]
        pause = min(deadline, time.monotonic() + 60)
        while training.games < arguments.games and time.monotonic() < pause:
            wins.append(training.play_round(arguments.games))
        training.save()
        save_weights(training.weights, folder / f"{key}.npz")
        print(f"{key}: {training.games:,} games; won {np.mean(wins):.1%} of the latest", flush=True)


if __name__ == "__main__":
    main()
