"""A game's result, and the one rule by which results are compared."""

from typing import NamedTuple


class Result(NamedTuple):
    """The most cards that a game had home, and its moves and time when it first had them."""

    home: int
    moves: int
    ms: int

    @property
    def seconds(self) -> int:
        return self.ms // 1000

    @property
    def order(self) -> tuple[int, int, int]:
        return order_of(*self)


def order_of(home: int, moves: int, ms: int) -> tuple[int, int, int]:
    """Lower is better: most home, then fewest moves, then least time.

    Pages show whole seconds, so nothing finer decides a place.
    """
    return -home, moves, ms // 1000
