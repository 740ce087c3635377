"""Keeping advice from circling when it is taken one move at a time.

Searches from neighbouring tables see different lines, so each may start with the move to the
other. Where first moves form a circle, each table on it takes over the rest of the line from the
table before, if that is better than its own. Lines only improve, and no circle can leave all of
them as they are, so after enough rounds none is left. A table whose advice already leads on is
never changed, which is why every table on the way comes to the same answer.
"""

from collections.abc import Callable
from functools import cache
from itertools import count

from games.coach.analyst import Option
from games.coach.stretches import loose_cards, play_stretch, stand_in
from games.rules import Move, Visible
from games.rules.automatic import is_safe
from games.rules.moves import HOME


def without_circles(table: Visible, best: Callable[[Visible], Option]) -> Option:
    @cache
    def advice(at: Visible, rounds: int) -> Option:
        if not rounds:
            return best(at)
        own, way = advice(at, rounds - 1), way_round(at, rounds - 1)
        if not way or way[-1] != at:
            return own
        value, moves = advice(way[-2], rounds - 1)
        return max(own, Option(value, moves[1:]), key=lambda it: (it.value, -len(it.moves)))

    def way_round(at: Visible, rounds: int) -> list[Visible]:
        """The tables that the advice leads through until one comes again; none if it leads on."""
        way = [at]
        while way[-1] not in way[:-1]:
            moves = advice(way[-1], rounds).moves
            if not moves or _is_for_good(way[-1], moves[0]):
                return []
            way.append(play_stretch(way[-1], moves[:1])[1])
        return way

    return next(advice(table, rounds) for rounds in count() if not way_round(table, rounds))


def _is_for_good(table: Visible, move: Move) -> bool:
    """Whether no advice could undo the move. None takes back a safe card, or any in one suit."""
    if move.to == HOME and (table.variant.same_suit or is_safe(stand_in(table), move.card)):
        return True
    return move.card in loose_cards(table)
