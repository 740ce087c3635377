"""A board as the network sees it: in each group, a row of weights for each lane. 0 is no row.

No feature names a suit or a column, so what is learnt of one holds for all. A change here needs
the networks trained again.
"""

from itertools import accumulate
from typing import Any

import numpy as np

from games.coach.kernel import traits
from games.coach.kernel.board import (
    BACK,
    BACKS,
    GROUND,
    Board,
    Rules,
    face_up,
    has_empty_column,
    pending,
)
from games.coach.kernel.compiling import inner
from games.coach.kernel.lanes import Lanes, load, only, shuffler, spread, store
from games.coach.kernel.prospects import Prospects, helpers, prospects
from games.solver.kernel.bits import DECK, KINGS, count
from games.solver.kernel.state import next_home

GROUPS = 8
BIAS = 1
"""The row that every board has."""

# Each kind of feature, with the ranges of the numbers that it joins.
_KINDS = (
    13 * 9 * 28,  # rank, how it lies, access to its bases
    13 * 7 * 5 * 4,  # rank, access, demand, nearness to home
    9 * 9 * 6 * 2 * 2,  # how it and its partner lie, mobility, carries a base, blocks its suit
    5 * 7 * 7 * 7,  # band of rank, access to it and to its neighbours in the suit
    5 * 5 * 4 * 3 * 2 * 2,  # band, backs below, loose cards above, demand, loose, blocked
    5 * 2 * 5 * 3 * 4,  # if unseen: band, a card is pending, demand, a place for it, nearness
    5 * 5 * 28 * 4,  # roughly how it and its partner lie, access to its bases, gain by moving
    7 * 7 * 5 * 3 * 2,  # access to it and its stand-in, demand, loose landers, home in reach
    6 * 14 * 6,  # a column's backs, the rank and mobility of the card on them
    6 * 7 * 2 * 6,  # its backs, unseen cards that would help, within reach, loose cards
    10 * 12 * 16,  # which total, how many cards are unseen, the total
)
_STARTS = tuple(accumulate(_KINDS, initial=BIAS + 1))
_LANDING, _WANTED, _MOVING, _SUIT, _BURIED, _UNSEEN, _RIVALS, _STAND_IN = _STARTS[:8]
_ROOT, _COLUMN, _TOTALS, FEATURES = _STARTS[8:]

_RANKS = np.arange(64, dtype=np.int16) // 4
_BANDS = np.searchsorted([1, 3, 9, 12], _RANKS, "right").astype(np.int16)  # A, 2–3, 4–9, T–Q, K

_next_up = shuffler(lambda card: card + 4)
_next_down = shuffler(lambda card: card - 4)
_twin = shuffler(lambda card: card ^ 1)
_other_colour = shuffler(lambda card: card ^ 2)


@inner
def describe(rules: Rules, board: Board, scratch: Any, rows: Any) -> int:
    """Fill `rows`. Returns the distance to a turn-over, which it learns on the way."""
    stacking = traits.walk_columns(rules, board, scratch)
    ahead = prospects(rules, board, scratch.loads, stacking.carriers)
    moving = traits.mobility(ahead)
    store(rows[0], moving)  # For the columns to read, lane by lane.
    store(rows[5], spread(0))
    helping, helping_twice = _describe_columns(rules, board, scratch, ahead, rows[0], rows[5])
    _describe_totals(rules, board, ahead, helping, rows[5])

    up, out, rank, band = face_up(board), DECK & ~board.home, load(_RANKS), load(_BANDS)
    lying, access = traits.how_it_lies(board), traits.access_to(board, ahead)
    wanted = traits.demand(rules, board, helping, helping_twice)
    homing = traits.nearness_home(board, ahead)
    waiting = spread(board.loose | board.cells)
    if rules.same_suit:
        footing, partner = _pair(_next_up(access), _next_down(access)), _next_up(lying)
        waiting, stand_in = _next_down(waiting) + _next_up(waiting), _next_down(_next_down(access))
    else:
        base, lander = _next_up(_other_colour(access)), _next_down(_other_colour(waiting))
        footing, partner = _pair(base, _twin(base)), _twin(lying)
        waiting, stand_in = lander + _twin(lander), _twin(access)

    store(rows[0], only(out, (rank * 9 + lying) * 28 + footing + _LANDING))
    code = (rank * 7 + access) * 20 + only(out, wanted * 4 + homing)
    store(rows[1], only(DECK, code + _WANTED))
    code = ((lying * 9 + partner) * 6 + moving) * 2 + spread(stacking.carriers)
    store(rows[2], only(up | board.cells, code * 2 + spread(stacking.blockers) + _MOVING))
    code = ((band * 7 + access) * 7 + _next_down(access)) * 7 + _next_up(access)
    store(rows[3], only(out, code + _SUIT))

    code = (band * 5 + min(stacking.depth, 4)) * 4 + min(load(scratch.breaks), 3)
    code = (code * 3 + min(wanted, 2)) * 2 + spread(board.loose)
    buried = only(up, code * 2 + spread(stacking.blocked) + _BURIED)
    place = spread(traits.placeable(rules, board.tops | has_empty_column(board) << GROUND))
    place = place + spread(traits.placeable(rules, ahead.seen.clear))
    code = ((band * 2 + (1 if pending(board) else 0)) * 5 + wanted) * 3 + place
    store(rows[4], buried + only(board.unseen, code * 4 + homing + _UNSEEN))

    code = (_roughly(lying) * 5 + _roughly(partner)) * 28 + footing
    store(rows[6], only(out, code * 4 + traits.gain_by_moving(rules, board, helping) + _RIVALS))
    code = ((access * 7 + stand_in) * 5 + wanted) * 3 + waiting
    store(
        rows[7], only(out, code * 2 + spread(ahead.seen.home | next_home(board.home)) + _STAND_IN)
    )
    return ahead.distance


@inner
def _roughly(lying: Lanes) -> Lanes:
    """Home 0, unseen 1, in a cell 2, on a base 3, loose 4."""
    return min(lying, 3) + min(max(lying - 4, 0), 1)


@inner
def _pair(one: Lanes, other: Lanes) -> Lanes:
    """A number below 28 for two numbers below 7, in either order."""
    low, high = min(one, other), max(one, other)
    # The triangle's three short rows are turned round to fill the gaps in its four long ones.
    return min(low * 7 + high, low * -7 - high + 55)


@inner
def _describe_columns(
    rules: Rules, board: Board, scratch: Any, ahead: Prospects, moving: Any, rows: Any
) -> tuple[int, int]:
    """Also finds the cards that would help to turn a card in one column, and in two."""
    helping = helping_twice = 0
    for column in range(7):
        if not board.downs[column]:
            continue
        back, depth = BACK + column, min(board.downs[column], 6) - 1
        if board.tops >> back & 1:
            rows[column] = _ROOT + (depth * 14 + 13) * 6
            continue
        root = np.int64(board.over[back])
        cards = helpers(rules, board, int(root))
        helping_twice |= helping & cards
        helping |= cards
        rows[column] = _ROOT + (depth * 14 + (root >> 2)) * 6 + moving[root]
        code = depth * 7 + min(count(cards & board.unseen), 6)
        code = code * 2 + (ahead.seen.moved >> root & 1)
        rows[7 + column] = _COLUMN + code * 6 + min(scratch.breaks[root], 5)
    return helping, helping_twice


@inner
def _describe_totals(rules: Rules, board: Board, ahead: Prospects, helping: int, rows: Any) -> None:
    """Counts over the whole board, each paired with how far the game has come."""
    unseen, loose, seen = board.unseen, board.loose, ahead.seen
    within_reach = columns = 0
    for column in range(7):
        within_reach += board.downs[column] * (seen.clear >> BACK + column & 1)
        columns += board.downs[column] > 0
    turning, free_cells = pending(board) != 0, rules.cell_count - count(board.cells)
    totals = (
        (count(unseen) & 1) + 2 * turning + 4 * free_cells,
        count(unseen & helping),
        count(unseen & traits.placeable(rules, seen.clear)),
        count(seen.clear & BACKS) + 8 * turning,
        within_reach,
        columns + 8 * (seen.clear >> GROUND & 1),
        min(7 - count(board.tops), 3) * 4 + min(count(KINGS & loose), 3),
        count(loose & seen.moved),
        count(loose & ~seen.moved) >> 1,
        count(loose & ~ahead.ever.moved),
    )
    rows[63] = BIAS
    stage = min(count(unseen) >> 1, 11)
    for i in range(len(totals)):
        rows[14 + i] = _TOTALS + (i * 12 + stage) * 16 + min(totals[i], 15)
