"""The arrays that the kernel works in. It allocates none itself."""

import math
from typing import Any

import numpy as np

from games.coach.encoding import encode_rules
from games.coach.kernel.network import Weights
from games.coach.kernel.tree import DESK, NODE, Tree
from games.rules.variants import Variant

_CACHE_LINE = 64


def aligned(shape: tuple[int, ...], dtype: Any) -> Any:
    """Zeros that start on a cache line, so that no vector load straddles two."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    block = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -block.ctypes.data % _CACHE_LINE
    return block[start : start + size].view(dtype).reshape(shape)


def new_tree(variant: Variant, weights: Weights, capacity: int) -> Tree:
    desk = aligned((1,), DESK)[0]
    desk["rules"] = encode_rules(variant)
    met = np.zeros((2 << capacity.bit_length(), 2), np.int64)
    return Tree(weights, desk, aligned((capacity,), NODE), met, np.empty(capacity, np.int64))
