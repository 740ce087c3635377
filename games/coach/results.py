"""What the coach answers. Light enough for a web process to import."""

from dataclasses import dataclass
from typing import TypeAlias

from games.rules import Move, Position

Line: TypeAlias = tuple[Move, ...]

PLAYER_LEVELS = (1, 2, 3, 4, 5)
PUZZLE_LEVELS = (1, 2, 3)


@dataclass(frozen=True, slots=True)
class Advice:
    chance: float
    """That the coach wins from here with no undo."""
    moves: Line = ()
    """Up to and including the next that turns a card, or to the win when none is hidden.

    Empty when the game is won, or the coach finds no way forward.
    """


@dataclass(frozen=True, slots=True)
class Decision:
    """The moves up to a turn-over, or the last ones of a game, or stopping with a way on."""

    first: int
    """The index in the game of its first move."""
    played: Line
    best: Line
    chance: float
    """Before it."""
    cost: float
    luck: float
    """Of the cards that it showed, against the mean of all that they could have been."""
    mistake: bool
    """Whether a deeper search confirmed that the cost matters."""


@dataclass(frozen=True, slots=True)
class Mistake:
    at: int
    """The index of the move where the two lines part. Both are given from there."""
    played: Line
    """Empty if the player stopped there."""
    best: Line
    chance: float
    cost: float


@dataclass(frozen=True, slots=True)
class Review:
    """`start` + `luck` − `cost` is only near the result, since luck has a quicker search."""

    decisions: tuple[Decision, ...]
    mistakes: tuple[Mistake, ...]
    """At most three, the costliest first."""
    accuracy: float | None
    """From 0 to 1, or None if nothing was ever at stake."""
    won: bool

    @property
    def start(self) -> float:
        return self.decisions[0].chance

    @property
    def luck(self) -> float:
        return sum(decision.luck for decision in self.decisions)

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)


@dataclass(frozen=True, slots=True)
class Performance:
    """What play alone did to the chance in a game on a plain shuffle, by a quick search."""

    stretches: tuple[tuple[float, float], ...]
    """The chance that each found, and that which it left before its card turned, or the result."""
    given_up: float
    """The chance that was still there at the end."""


@dataclass(frozen=True, slots=True)
class Judgement:
    accepted: bool
    finished: bool
    """Whether the moves turned a card or won. Until they do, they are not accepted."""
    best: Line
    chance: float
    """After the best line."""
    cost: float


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    level: int
    best: Line
    obvious: Line
    chance: float
    """After the best line."""
