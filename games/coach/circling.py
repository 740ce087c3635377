"""Keeping advice from circling when it is taken one move at a time.

Searches from neighbouring tables see different lines, so each may start with the move to the
other. Where first moves form a circle, each table on it takes over the rest of the line from the
table before, if that is better than its own. Lines only improve, and no circle can leave all of
them as they are, so after enough rounds none is left. A table whose advice already leads on is
never changed, which is why every table on the way comes to the same answer.
"""

from collections.abc import Callable
from itertools import count

from games.coach.appraiser import Option
from games.coach.stretches import loose_cards, play_stretch, shows_new_cards, stand_in
from games.rules import Move, Visible
from games.rules.automatic import is_safe
from games.rules.moves import HOME


def without_circles(table: Visible, best: Callable[[Visible], Option]) -> Option:
    rounds = _Rounds(best)
    return next(rounds.advice(table, n) for n in count() if not rounds.way_round(table, n))


class _Rounds:
    """Not closures: those would refer to each other, and hold a search's memory long after."""

    def __init__(self, best: Callable[[Visible], Option]) -> None:
        self._best = best
        self._known: dict[tuple[Visible, int], Option] = {}

    def advice(self, at: Visible, rounds: int) -> Option:
        if (at, rounds) not in self._known:
            self._known[at, rounds] = self._improved(at, rounds - 1) if rounds else self._best(at)
        return self._known[at, rounds]

    def _improved(self, at: Visible, rounds: int) -> Option:
        own, way = self.advice(at, rounds), self.way_round(at, rounds)
        if not way or way[-1] != at:
            return own
        value, moves = self.advice(way[-2], rounds)
        return max(own, Option(value, moves[1:]), key=lambda it: (it.value, -len(it.moves)))

    def way_round(self, at: Visible, rounds: int) -> list[Visible]:
        """The tables that the advice leads through until one comes again; none if it leads on."""
        way = [at]
        while way[-1] not in way[:-1]:
            moves = self.advice(way[-1], rounds).moves
            if not moves or _is_for_good(way[-1], moves[0]):
                return []
            way.append(play_stretch(way[-1], moves[:1])[1])
        return way


def _is_for_good(table: Visible, move: Move) -> bool:
    """Whether no advice could undo the move. None takes back a safe card, or any in one suit."""
    if move.to == HOME and (table.variant.same_suit or is_safe(stand_in(table), move.card)):
        return True
    return move.card in (*loose_cards(table), *table.waste) or shows_new_cards(table, move)
