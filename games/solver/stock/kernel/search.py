"""A best-first search of every position that the moves can reach. It can stop and go on."""

from typing import Any

import numpy as np

from games.solver.kernel.bits import DECK, count, first, scramble
from games.solver.kernel.compiling import inner
from games.solver.kernel.search import EXHAUSTED, FULL, RUNNING, WON
from games.solver.kernel.state import Numbers
from games.solver.stock.kernel import entry
from games.solver.stock.kernel.moves import CARD_SHIFT, CROWDED, HOMEWARD, list_moves, played
from games.solver.stock.kernel.state import State, Table, safe_cards

_BUCKETS = 2048
NODE = np.dtype(
    [
        *((name, np.int64) for name in ("hidden", "roots", "home", "talon", "move")),
        *((name, np.int32) for name in ("parent", "next")),
    ]
)
RUN = np.dtype(
    [
        *((name, np.int64) for name in ("size", "lowest", "favourites")),
        # What each kind of card adds to a position's estimated distance from a win.
        *((name, np.int64) for name in ("fixed", "talon", "out", "whim")),
        # The queue: for each distance, one more than the latest node that waits at it.
        ("heads", np.int32, _BUCKETS),
    ]
)


@entry
def advance(
    table: Table, start: State, run: Any, nodes: Any, slots: Any, moves: Numbers, size: int
) -> int:
    """Go on until `size` positions are stored. After a win, the last of them is the won one."""
    if not run.size and _store(run, nodes, slots, _settled(table, start), 0, 0):
        return WON
    while run.size < size:
        while run.lowest < _BUCKETS and not run.heads[run.lowest]:
            run.lowest += 1
        if run.lowest == _BUCKETS:
            return EXHAUSTED
        index = run.heads[run.lowest] - 1
        node = nodes[index]
        run.heads[run.lowest] = node.next
        state = State(node.hidden, node.roots, node.home, node.talon & DECK, node.talon >> 52)
        choices = list_moves(table, state, moves)
        for i in range(choices):
            if run.size == len(nodes) or choices >= CROWDED:
                return FULL
            after = _settled(table, played(table, state, moves[i]))
            if _store(run, nodes, slots, after, index, moves[i]):
                return WON
    return RUNNING


@inner
def _settled(table: Table, state: State) -> State:
    safe = safe_cards(table, state)
    while safe:
        state = played(table, state, first(safe) << CARD_SHIFT | HOMEWARD)
        safe = safe_cards(table, state)
    return state


@inner
def _store(run: Any, nodes: Any, slots: Any, state: State, parent: int, move: int) -> bool:
    """Queue a position unless it has been met. Returns whether it is won."""
    talon = state.talon | state.drawn << 52
    fixed = state.hidden | state.roots
    slot = scramble(scramble(fixed) * 4099 + scramble(state.home) + talon) & len(slots) - 1
    while slots[slot]:
        met = nodes[slots[slot] - 1]
        if met.talon == talon and met.home == state.home and met.hidden | met.roots == fixed:
            return False
        slot = slot + 1 & len(slots) - 1
    distance = (
        run.fixed * count(fixed)
        + run.talon * count(state.talon)
        + run.out * (52 - count(state.home))
        + run.whim * count((fixed | state.talon) & run.favourites)
    )
    distance = min(distance, _BUCKETS - 1)
    node = nodes[run.size]
    node.hidden, node.roots, node.home, node.talon = state.hidden, state.roots, state.home, talon
    node.parent, node.move, node.next = parent, move, run.heads[distance]
    run.size += 1
    slots[slot] = run.heads[distance] = run.size
    run.lowest = min(run.lowest, distance)
    return state.home == DECK
