"""Optimistic looks ahead, in which nothing is ever covered again. The network is told of them."""

from typing import NamedTuple

from games.coach.kernel.board import (
    BACKS,
    GROUND,
    Board,
    Rules,
    bases,
    face_up,
    has_empty_column,
    has_free_cell,
)
from games.coach.kernel.compiling import inner
from games.coach.kernel.lanes import among, load
from games.solver.kernel.bits import DECK, KINGS, first
from games.solver.kernel.state import Numbers, landers, next_home, unwanted

NEVER = 99


class Reach(NamedTuple):
    """The cards that could be uncovered, could leave their places, and could be home."""

    clear: int
    moved: int
    home: int


class Prospects(NamedTuple):
    now: Reach
    """After one move."""
    seen: Reach
    """With the cards that are face up."""
    next: Reach
    """One move further, given the cells and any unseen card."""
    soon: Reach
    """Three moves further."""
    ever: Reach
    distance: int
    """The fewest moves in which a card could be turned, or `NEVER`."""


@inner
def prospects(rules: Rules, board: Board, loads: Numbers, carriers: int) -> Prospects:
    """`loads` has the cards above each card, and `carriers` have a base among them."""
    reach = Reach(board.tops | has_empty_column(board) << GROUND, 0, board.home)
    now = seen = following = soon = reach
    rounds, distance = 0, NEVER
    hoping = parking = False
    while True:
        before, reach = reach, _widen(rules, board, loads, carriers, reach, parking)
        stalled = before.moved == reach.moved and before.home == reach.home
        rounds += 1
        if hoping:
            following = reach if rounds == 1 else following
            soon = reach if rounds <= 3 else soon
            if stalled:
                return Prospects(now, seen, following, soon, reach, distance)
        else:
            now = reach if rounds == 1 else now
            if reach.clear & BACKS:
                distance = min(distance, rounds)
            if stalled:
                parking = has_free_cell(rules, board) or reach.moved & board.cells != 0
                if parking:
                    distance = min(distance, rounds + 1)
                seen, rounds, hoping = reach, 0, True
                reach = Reach(reach.clear | board.unseen, reach.moved, reach.home)


@inner
def _widen(
    rules: Rules, board: Board, loads: Numbers, carriers: int, reach: Reach, parking: bool
) -> Reach:
    clear, moved, home = reach
    grounded = among(load(board.under), 1 << GROUND)
    returning = board.home & ~((board.home & ~moved) >> 4) & ~unwanted(rules, board.home)
    liftable = (face_up(board) | board.cells | returning) & ~moved
    landing = landers(rules, clear & DECK) & liftable
    doubtful = landing & carriers
    while doubtful:
        card = first(doubtful)
        doubtful &= doubtful - 1
        if not _can_part(loads, card, rules.bases[card] & clear & DECK, moved):
            landing &= ~(1 << card)
    if clear >> GROUND & 1:
        landing |= KINGS & liftable & ~grounded
    homing = next_home(home) & (clear | board.cells)
    moved |= landing | homing | (clear & DECK if parking else 0)
    clear |= among(load(board.over), moved) & ~(1 << GROUND) | landing & ~face_up(board)
    return Reach(clear | (moved & grounded != 0) << GROUND, moved, home | homing)


@inner
def _can_part(loads: Numbers, card: int, targets: int, moved: int) -> bool:
    """Whether one of `targets` is not above `card`, or could be carried off it."""
    if targets & ~loads[card]:
        return True
    while targets:
        if loads[card] & ~loads[first(targets)] & moved:
            return True
        targets &= targets - 1
    return False


@inner
def helpers(rules: Rules, board: Board, card: int) -> int:
    """The cards that, once uncovered, would start a chain of moves that ends with `card`'s."""
    wanted, movers = 0, 1 << card
    while movers:
        homing = movers & next_home(board.home)
        fresh = (bases(rules, movers) | homing | (movers & KINGS != 0) << GROUND) & ~wanted
        wanted |= fresh
        movers = among(load(board.under), fresh)
        movers &= board.loose | (DECK if rules.either_way else 0)
    return wanted
