"""A position as sets of cards. It forgets which of two twins a card lies on."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from games.rules.stock import MAX_STOCK
from games.solver.kernel.bits import ACES, DECK, KINGS, count, first, opposites
from games.solver.kernel.compiling import inner

Table: TypeAlias = Any
"""What stays the same all through a game."""
TABLE = np.dtype(
    [
        ("draw", np.int64),
        ("size", np.int64),
        # The talon's cards as they lay at the start, and the set of those before each card.
        ("order", np.int64, MAX_STOCK),
        ("before", np.int64, 52),
        # The face-down card that each card lay on.
        ("under", np.int64, 52),
    ]
)
GROUND = -1

_EVEN, _BLACK, _CLUBS = DECK // 3, DECK // 5, DECK // 15


class State(NamedTuple):
    hidden: int
    roots: int
    """The face-up cards that lie on a face-down one, or on the ground without being a King."""
    home: int
    talon: int
    """The waste and the stock."""
    drawn: int
    """How many of those are in the waste; 0 where that brings no other card within reach."""


@inner
def face_up(state: State) -> int:
    return DECK & ~(state.hidden | state.home | state.talon)


@inner
def rooms(state: State) -> int:
    """How many cards of each pair are uncovered in columns, in the pair's own two bits."""
    up = face_up(state)
    taken = _by_pair(up & ~state.roots) << 4 & DECK
    return _by_pair(up) - ((taken & _BLACK) << 2 | taken >> 2 & _BLACK)


@inner
def _by_pair(cards: int) -> int:
    return (cards & _EVEN) + (cards >> 1 & _EVEN)


@inner
def with_room(room: int) -> int:
    """Both cards of each pair that has any."""
    return ((room | room >> 1) & _EVEN) * 3


@inner
def empty_columns(state: State) -> int:
    return int(7 - count(state.roots | face_up(state) & KINGS))


@inner
def landers(roomy: int, empty: int) -> int:
    """The cards that have somewhere to land."""
    return opposites(roomy >> 4) | (KINGS if empty > 0 else 0)


@inner
def next_home(home: int) -> int:
    return (home << 4 | ACES) & DECK & ~home


@inner
def needless(home: int) -> int:
    """The cards that are retired once they are home."""
    black = min(count(home & _CLUBS), count(home & _CLUBS << 1))
    red = min(count(home & _CLUBS << 2), count(home & _CLUBS << 3))
    blacks, reds = (1 << 4 * min(red + 1, black + 2)) - 1, (1 << 4 * min(black + 1, red + 2)) - 1
    return int(blacks & _BLACK | reds & _BLACK << 2)


@inner
def within_reach(table: Table, state: State) -> int:
    """The cards that drawing alone can bring to the top of the waste."""
    if table.draw == 1:
        return state.talon
    cards, place, last, left = 0, 0, 0, state.drawn % 3
    for i in range(table.size):
        card = state.talon & 1 << table.order[i]
        if card:
            place, last = place + 1, card
            if place % 3 == 0 or (place >= state.drawn and place % 3 == left):
                cards |= card
    return cards | last


@inner
def safe_cards(table: Table, state: State) -> int:
    """Those that can go home now and lose nothing by it."""
    wanted = next_home(state.home) & needless(state.home)
    safe = wanted & face_up(state) & with_room(rooms(state))
    waiting = wanted & state.talon
    while waiting:
        card = first(waiting)
        waiting &= waiting - 1
        is_last = state.talon & ~table.before[card] == 1 << card
        if table.draw == 1 or (is_last and state.drawn == 0):
            safe |= 1 << card
    return safe
