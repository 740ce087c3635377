"""What is said of each card, as a small number in its lane. Features are made by joining these."""

from typing import Any, NamedTuple

import numpy as np

from games.coach.kernel.board import BACK, BACKS, GROUND, Board, Rules, bases, face_up
from games.coach.kernel.compiling import inner
from games.coach.kernel.lanes import Lanes, among, load, spread
from games.coach.kernel.prospects import Prospects
from games.solver.kernel.bits import ACES, DECK, KINGS, count, first
from games.solver.kernel.state import landers, next_home

SCRATCH = np.dtype([("breaks", np.int16, 64), ("loads", np.int64, 64)])
_CLUBS = DECK // 15


class Stacking(NamedTuple):
    carriers: int
    """Cards under one of their own bases."""
    blockers: int
    """Cards above a lower card of their suit,"""
    blocked: int
    """and those lower cards."""
    depth: Lanes
    """How many cards lie face down in each card's column."""


@inner
def walk_columns(rules: Rules, board: Board, scratch: Any) -> Stacking:
    """Also notes, for each card and back, the cards above it and how many of those are loose."""
    carriers = blockers = blocked = 0
    depth = spread(0)
    tops = board.tops
    while tops:
        card = first(tops)
        tops &= tops - 1
        above = 0
        while True:
            scratch.loads[card] = above
            scratch.breaks[card] = count(above & board.loose)
            if card >= BACK:
                break
            higher = above & _CLUBS << card
            blockers |= higher
            blocked |= (higher != 0) << card
            carriers |= (above & rules.bases[card] != 0) << card
            above |= 1 << card
            card = np.int64(board.under[card])
        depth = depth + spread(above) * board.downs[card - BACK]
    return Stacking(carriers, blockers, blocked, depth)


@inner
def how_it_lies(board: Board) -> Lanes:
    """Home 0, unseen 1, in a cell 2, on a higher base 3, on a lower base 4, loose on a higher
    card 5, on another card 6, on a face-down card 7, on the ground 8."""
    under = load(board.under)
    lying = spread(board.unseen) + spread(board.cells) * 2 + spread(face_up(board)) * 3
    lying = lying + spread(board.inverted) + spread(board.loose) * 2
    return lying + spread(among(under, BACKS)) * 2 + spread(among(under, 1 << GROUND) & ~KINGS) * 3


@inner
def access_to(board: Board, ahead: Prospects) -> Lanes:
    """Home 0, unseen 1, uncovered 2, within reach 3, built on or in a cell 4, and under a loose
    card: one that an unseen card would move 5, any other 6."""
    up = face_up(board)
    far = (up | board.cells) & ~ahead.seen.clear
    pinned = far & among(load(board.over), board.loose)
    access = spread(board.unseen) + spread(up | board.cells) * 3 - spread(up & board.tops)
    return access + spread(far) + spread(pinned) + spread(pinned & ~ahead.next.clear)


@inner
def mobility(ahead: Prospects) -> Lanes:
    """From 0 for a card that can never move to 5 for one that can now."""
    moving = spread(ahead.now.moved) + spread(ahead.seen.moved) + spread(ahead.next.moved)
    return moving + spread(ahead.soon.moved) + spread(ahead.ever.moved)


@inner
def demand(rules: Rules, board: Board, helping: int, helping_twice: int) -> Lanes:
    """Uncovered, it would take a loose card 1, help to turn a card 2, or two 3, or turn one 4."""
    wanted = max(spread(bases(rules, board.loose | board.cells)), spread(helping) * 2)
    roots = among(load(board.under), BACKS)
    return max(wanted + spread(helping_twice), spread(bases(rules, roots)) * 4)


@inner
def nearness_home(board: Board, ahead: Prospects) -> Lanes:
    """Second or third in line 1, within reach of home 2, next 3."""
    due = next_home(board.home)
    return max(max(spread(due << 4 | due << 8), spread(ahead.seen.home) * 2), spread(due) * 3)


@inner
def gain_by_moving(rules: Rules, board: Board, helping: int) -> Lanes:
    """It lies loose on a wanted card 1, on one that helps to turn a card 2, on a back 3."""
    under = load(board.under)
    gain = spread(among(under, bases(rules, board.loose)) & board.loose)
    gain = max(gain, spread(among(under, helping) & board.loose) * 2)
    return max(gain, spread(among(under, BACKS)) * 3)


@inner
def placeable(rules: Rules, clear: int) -> int:
    """The cards that would have somewhere to go, were the places in `clear` uncovered."""
    return landers(rules, clear & DECK) | (KINGS if clear >> GROUND & 1 else 0) | ACES
