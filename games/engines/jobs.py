"""What solver processes are asked, beyond a plain `solve` or `advise`."""

import random
import time
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from games import coach
from games.rules import Move, Position, Visible, deal
from games.rules.deals import secret_number
from games.solver import Verdict, solve
from games.solver.plain import find_win

# Short enough to read out to a friend.
CASUAL_DEALS = 9_999_999
_PROOF_SECONDS = 0.3
_PROOF_TRIES = 20
_PLAIN_POSITIONS = 800
# Shares of the time. A quick pass over the line first: one hard position must not use it all up.
_PASSES = (1 / 80, 1 / 10, 1 / 2)


class TurningPoint(NamedTuple):
    """Indexes into a line of positions. Between the two, the solver does not know."""

    last_winnable: int | None
    first_lost: int | None
    win: tuple[Move, ...]
    """A winning line from the last winnable position."""


def find_turning_point(
    positions: Sequence[Position], seconds: float, known: TurningPoint | None = None
) -> TurningPoint:
    """Each position follows from the one before, so all winnable ones come before all lost ones.

    It goes on from what an earlier search left `known`.
    """
    deadline = time.monotonic() + seconds
    winnable, lost, win = known or (None, None, ())
    low, high = -1 if winnable is None else winnable, len(positions) if lost is None else lost
    for share in _PASSES:
        undecided: set[int] = set()
        while (left := deadline - time.monotonic()) > 0:
            open_ = [index for index in range(low + 1, high) if index not in undecided]
            if not open_ or len(undecided) >= 6:
                break
            # The end first: a game that can still be won needs nothing else.
            index = open_[-1] if open_[-1] == len(positions) - 1 else open_[len(open_) // 2]
            solution = solve(positions[index], min(share * seconds, left))
            if solution.verdict is Verdict.WINNABLE:
                low, win = index, solution.moves
            elif solution.verdict is Verdict.UNWINNABLE:
                high = index
            else:
                undecided.add(index)
    return TurningPoint(low if low >= 0 else None, high if high < len(positions) else None, win)


def prove_a_deal(variant: str, secret: bool) -> tuple[int, str] | None:
    """A random winnable deal's number and grade, if a few tries find one."""
    for _ in range(_PROOF_TRIES):
        number = secret_number() if secret else random.randint(1, CASUAL_DEALS)
        position = deal(variant, number)
        if solve(position, _PROOF_SECONDS).verdict is Verdict.WINNABLE:
            return number, coach.grade(position).value
    return None


def prove_without_kernels(variant: str) -> int | None:
    """A secret winnable deal's number, if a few tries in plain Python find one."""
    numbers = (secret_number() for _ in range(_PROOF_TRIES))
    return next((n for n in numbers if find_win(deal(variant, n), _PLAIN_POSITIONS)), None)


def review_by_coach(start: Position, moves: Sequence[Move], proved: bool) -> coach.Review:
    return coach.review(_as_seen(start, moves), moves, proved)


def performance_by_coach(start: Position, moves: Sequence[Move]) -> coach.Performance:
    return coach.performance(_as_seen(start, moves), moves)


def _as_seen(start: Position, moves: Sequence[Move]) -> list[Visible]:
    """The coach is handed the face-up cards alone."""
    return [Visible.of(each) for each in accumulate(moves, Position.play, initial=start)]
