"""A position as the network sees it: in each group, a row of weights for each card. 0 is no row.

No feature names a suit or a column. A change here needs the networks trained again.
"""

from itertools import accumulate
from typing import Any

import numpy as np

from games.coach.kernel.features import BIAS, FEATURES
from games.solver.kernel.bits import ACES, DECK, KINGS, count, first, opposites
from games.solver.kernel.compiling import inner
from games.solver.stock.kernel.state import (
    State,
    Table,
    empty_columns,
    face_up,
    landers,
    next_home,
    rooms,
    with_room,
    within_reach,
)

GROUPS = 5
# A card is home, unseen, in the talon within reach or not, a root, or settled. In a column, its
# pair has room or has none.
_HOME, _PLACES = 0, 8
_KINDS = (
    13 * _PLACES * _PLACES,
    13 * _PLACES * 36,
    5 * _PLACES * _PLACES * 6,
    3 * 3 * 2 * 3 * 3 * 3,
    13 * 2 * 3 * 3 * 2,
    13 * 7 * 5,
    7 * 3 * 3 * 6,
    13 * 4 * 3 * 4,
    13 * 3 * 4 * 4,
    22 * 7 + 25 * 3 + 7 * 7 + 4 * 5 + 22 * 8,
)
_STARTS = tuple(accumulate(_KINDS, initial=BIAS + 1))
_TWIN, _BASES, _SUIT, _USE, _ORDER, _DIGGING, _BLOCKING, _TURNING, _TANGLED, _TOTALS = _STARTS[:10]
assert _STARTS[-1] <= FEATURES

_BANDS = np.searchsorted([1, 3, 9, 12], np.arange(13), "right")  # A, 2–3, 4–9, T–Q, K
_SUITS = DECK // 15


@inner
def describe(table: Table, depths: Any, state: State, pending: int, rows: Any) -> None:
    """`depths` are the face-down cards under each root, and `pending` those of a bare column."""
    up, reach, roomy = face_up(state), within_reach(table, state), with_room(rooms(state))
    empty = empty_columns(state) - (pending > 0)
    lands, homing = landers(roomy, empty), next_home(state.home)
    playable = reach & (lands | homing)
    # The three bits of each card's place.
    low = state.hidden | state.talon & ~reach | up & ~roomy
    middle = state.talon | up & ~state.roots
    unseen, size = count(state.hidden), count(state.talon)
    stage = min(unseen // 4, 3)
    for card in range(52):
        for group in range(GROUPS):
            rows[group, card] = 0
    cards = DECK & ~state.home
    while cards:
        card = first(cards)
        cards &= cards - 1
        rank, bit = card >> 2, 1 << card
        place = _place(low, middle, up, card)
        lower = _SUITS << (card & 3) & bit - 1 & ~state.home
        bases = opposites(bit) << 4 & DECK
        twin = _place(low, middle, up, card ^ 1)
        rows[0, card] = _TWIN + (rank * _PLACES + place) * _PLACES + twin
        if bases:
            one, other = (
                _place(low, middle, up, first(bases)),
                _place(low, middle, up, first(bases) + 1),
            )
            where = max(one, other) * (max(one, other) + 1) // 2 + min(one, other)
        else:
            where = min(empty, 3) * 8 + min(count(state.roots & ~KINGS), 7)
        rows[1, card] = _BASES + (rank * _PLACES + place) * 36 + where
        before = _place(low, middle, up, card - 4) if rank else _HOME
        kind = (_BANDS[rank] * _PLACES + place) * _PLACES + before
        rows[2, card] = _SUIT + kind * 6 + min(count(lower), 5)
        wanting = count(opposites(bit) >> 4 & state.roots)
        use = 2 if homing & bit else lands >> card & 1
        if state.talon & bit:
            earlier = state.talon & table.before[card]
            index, reached = count(earlier), reach >> card & 1
            kind = ((use * 3 + wanting) * 2 + reached) * 3 + min(count(playable & earlier), 2)
            # Drawing one, the order is nothing to the game.
            if table.draw == 1:
                rows[3, card] = _USE + (use * 3 + wanting) * 54
                continue
            rows[3, card] = _USE + (kind * 3 + index % 3) * 3 + min(size - index - 1, 2)
            kind = (rank * 2 + reached) * 3 + _side(bases & state.talon, earlier)
            kind = (kind * 3 + _side(bit >> 4 & state.talon, earlier)) * 2 + (bases & up != 0)
            rows[4, card] = _ORDER + kind
        elif state.roots & bit:
            depth = min(depths[card], 6)
            hope = 1 if bases & reach else 2 if bases & (up | state.home) else 3
            hope = 0 if use else 4 if hope == 3 and not bases & state.talon else hope
            rows[3, card] = _DIGGING + (rank * 7 + depth) * 5 + hope
            kind = (depth * 3 + count(bases & state.hidden)) * 3 + min(
                count(lower & state.hidden), 2
            )
            rows[4, card] = _BLOCKING + kind * 6 + min(unseen // 3, 5)
        elif state.hidden & bit:
            use = 3 if not use and bases & playable else use
            rows[3, card] = _TURNING + ((rank * 4 + use) * 3 + wanting) * 4 + stage
            kind = (rank * 3 + count(bases & state.hidden)) * 4
            rows[4, card] = _TANGLED + (kind + min(count(lower & state.hidden), 3)) * 4 + stage
    unseen, waiting = min(unseen, 21), count(KINGS & (state.talon | state.roots))
    rows[0, 52] = BIAS
    rows[0, 53] = _TOTALS + unseen * 7 + min(pending, 6)
    rows[0, 54] = _TOTALS + 154 + size * 3 + state.drawn % 3
    rows[0, 55] = _TOTALS + 229 + min(count(playable & ~ACES), 6) * 7 + size // 4
    rows[0, 56] = _TOTALS + 278 + min(empty, 3) * 5 + waiting
    rows[0, 57] = _TOTALS + 298 + unseen * 8 + count(state.roots)


@inner
def _place(low: int, middle: int, up: int, card: int) -> int:
    return low >> card & 1 | (middle >> card & 1) << 1 | (up >> card & 1) << 2


@inner
def _side(cards: int, earlier: int) -> int:
    """Whether there are none of these talon cards, or one lies before, or all lie behind."""
    return 1 if cards & earlier else 2 if cards else 0
