"""The trained networks, one file a variant."""

from functools import cache
from pathlib import Path

import numpy as np

from games.coach.kernel.network import MIDDLE, Weights
from games.coach.memory import aligned
from games.rules import RulesError
from games.rules.variants import Variant

FOLDER = Path(__file__).parent / "networks"
# The features' weights are nearly all of a file, so they are stored as whole steps. Few need
# more than a byte, and two arrays of bytes compress far better than one of pairs.
_STEP = np.float32(1 / 128)


@cache
def weights_for(variant: Variant) -> Weights:
    path = FOLDER / f"{variant.key}.npz"
    if not path.exists():
        raise RulesError(f"The coach has not learnt {variant.name}.")
    return load_weights(path)


def load_weights(path: Path) -> Weights:
    with np.load(path) as stored:
        steps = stored["high"].astype(np.int16) * 256 + stored["low"]
        rows = np.concatenate([steps * _STEP, stored["later"]])
    weights: Weights = aligned(rows.shape, np.float32)
    weights[:] = rows
    return weights


def save_weights(weights: Weights, path: Path) -> None:
    steps = np.round(weights[:MIDDLE] / _STEP).astype(np.int16)
    low = steps.astype(np.int8)
    high = ((steps - low) >> 8).astype(np.int8)
    np.savez_compressed(path, low=low, high=high, later=weights[MIDDLE:])
