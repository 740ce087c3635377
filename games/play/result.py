"""A game's result, and the one rule by which results are compared."""

from bisect import bisect_left
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple, TypeVar

from games.rules.position import WHOLE_WAY, Position
from games.words import gettext

T = TypeVar("T", int, tuple[int, ...])


class Measure(Enum):
    """How far a game has got. The value is a win's."""

    PROGRESS = WHOLE_WAY
    HOME = 52
    """Cards home alone. Contests that releases up to 0.2.0 decided keep it, and so their ranks."""

    def of(self, position: Position) -> int:
        return position.progress if self is Measure.PROGRESS else position.home

    def text(self, reached: int) -> str:
        if self is Measure.HOME:
            return f"{reached}/{self.value}"
        return gettext("{points}%", points=round(100 * reached / self.value))

    @property
    def marks(self) -> list[str]:
        """For a chart's axis: none, each quarter, and all."""
        if self is Measure.HOME:
            return [str(self.value * quarter // 4) for quarter in range(5)]
        return [gettext("{points}%", points=25 * quarter) for quarter in range(5)]

    @property
    def heading(self) -> str:
        return gettext("Progress") if self is Measure.PROGRESS else gettext("Home")


class Result(NamedTuple):
    """The furthest that a game has been, and its moves and time when it first got there."""

    reached: int
    moves: int
    ms: int
    measure: Measure = Measure.PROGRESS

    @property
    def won(self) -> bool:
        return self.reached == self.measure.value

    @property
    def text(self) -> str:
        return self.measure.text(self.reached)

    @property
    def order(self) -> tuple[int, int, int]:
        return order_of(self.reached, self.moves, self.ms)


def order_of(reached: int, moves: int, ms: int) -> tuple[int, int, int]:
    """Lower is better: furthest, then fewest moves, then least time.

    Pages show whole seconds, so nothing finer decides a place.
    """
    return -reached, moves, ms // 1000


def ranks_of(orders: Iterable[T]) -> dict[T, int]:
    """The lowest comes first, and equals share the better rank."""
    ranked = sorted(orders)
    return {order: 1 + bisect_left(ranked, order) for order in ranked}
