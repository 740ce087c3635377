"""What the coach asks of any variant: the best stretch from a table, and the value of another."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from games.coach.endgame import winning_moves
from games.coach.results import Line
from games.coach.stretches import hidden, play_stretch, stand_in, turning
from games.rules import Move, Visible

GLANCE, LOOK, STUDY = 1, 70, 400
"""How many searches a look beyond the turn-over may take."""


class Option(NamedTuple):
    """A stretch and its value: a win chance before `chances.stated` has adjusted it."""

    value: float
    moves: Line


class Outcomes(NamedTuple):
    """Values after a move that shows new cards. Where there are too many, these are samples."""

    real: Sequence[float]
    possible: Sequence[float]


class Appraiser(ABC):
    """Its answers do not depend on what it was asked before, but related ones come quicker."""

    @abstractmethod
    def best_by_search(self, table: Visible) -> Option:
        """For a table with hidden cards."""

    @abstractmethod
    def chance_of_end(self, end: Visible, searches: int) -> float:
        """For a table on which a card is about to turn."""

    @abstractmethod
    def glances(self, table: Visible) -> Sequence[float]:
        """Its value by a quick search: one for each guess, if there are undrawn cards."""

    @abstractmethod
    def outcomes(self, before: Visible, move: Move, after: Visible) -> Outcomes:
        """What did turn up and all that could have, each by that same search."""

    def best(self, table: Visible) -> Option:
        if not hidden(table):
            position = stand_in(table)
            moves = winning_moves(position)
            return Option(float(position.won or bool(moves)), moves)
        best = self.best_by_search(table)
        # One hidden card is no secret, so the solver may look where the search has failed.
        if hidden(table) == 1 and best.value < 0.5 and (win := winning_moves(stand_in(table))):
            return Option(1.0, play_stretch(table, win)[0])
        return best

    def value(self, table: Visible, moves: Sequence[Move], searches: int) -> float:
        """Of a stretch. One that turns no card is worth the best way on from its end."""
        moves, end = play_stretch(table, moves)
        if turning(end) is None:
            return self.best(end).value
        if hidden(table) == 1:
            position = stand_in(table)
            for move in moves:
                position = position.play(move)
            return float(bool(winning_moves(position)))
        return self.chance_of_end(end, searches)
