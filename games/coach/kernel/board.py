"""What a player sees, as "what each card lies on", and single moves on it.

Cards and masks are numbered as in the solver. A move is 64 × card + target. Uncovering a
face-down card leaves it *pending*: `turn_up` then says which card it is.
"""

from typing import Any, TypeAlias

import numpy as np

from games.coach.kernel.compiling import entry, inner
from games.solver.kernel.bits import DECK, KINGS, count, first, opposites
from games.solver.kernel.state import next_home, unwanted

# What a card can lie on, besides another card. BACK + n is the face-down top of column n.
BACK, GROUND, HOME, CELL, NOTHING = 52, 59, 60, 61, 63
BACKS = 127 << BACK

Rules: TypeAlias = Any
RULES = np.dtype(
    [
        ("same_suit", np.int64),
        ("either_way", np.int64),
        ("cell_count", np.int64),
        ("bases", np.int64, 52),  # For each card, the mask of what it may land on.
    ]
)

Board: TypeAlias = Any
BOARD = np.dtype(
    [
        ("under", np.uint8, 64),
        ("over", np.uint8, 64),
        ("downs", np.uint8, 8),  # How many cards lie face down in each column.
        ("tops", np.int64),  # Uncovered cards in columns, and a pending back.
        ("home", np.int64),
        ("cells", np.int64),
        ("unseen", np.int64),
        ("loose", np.int64),  # Cards in columns that lie where they could not land.
        ("inverted", np.int64),  # Cards that lie on a card of no higher rank.
        ("key", np.int64),  # A hash of `under`.
    ]
)


@inner
def bases(rules: Rules, cards: int) -> int:
    """The cards that any of `cards` can land on."""
    if rules.either_way:
        return (cards >> 4 | cards << 4) & DECK
    return (cards if rules.same_suit else opposites(cards)) << 4 & DECK


@inner
def face_up(board: Board) -> int:
    """The face-up cards in columns."""
    return int(DECK & ~(board.home | board.cells | board.unseen))


@inner
def pending(board: Board) -> int:
    return int(board.tops & BACKS)


@inner
def has_empty_column(board: Board) -> bool:
    return bool(count(board.tops) < 7)


@inner
def has_free_cell(rules: Rules, board: Board) -> bool:
    return bool(count(board.cells) < rules.cell_count)


@inner
def returnable(rules: Rules, board: Board) -> int:
    """The foundations' top cards that could be of use in a column."""
    return int(board.home & ~(board.home >> 4) & ~unwanted(rules, board.home))


@inner
def column_under(board: Board, card: int) -> int:
    """`card` and the face-up cards under it."""
    cards = 0
    while card < BACK:
        cards |= 1 << card
        card = board.under[card]
    return cards


@inner
def _hash(card: int, target: int) -> int:
    value = (card * 64 + target + 1) * 0x2545F4914F6CDD1D
    return (value ^ value >> 32) * 0x5851F42D4C957F2D


@inner
def lay(rules: Rules, board: Board, card: int, target: int) -> None:
    """Put down a card that is nowhere, with whatever lies on it."""
    bit = 1 << card
    board.under[card] = target
    board.key ^= _hash(card, target)
    if target == HOME:
        board.home |= bit
        board.tops &= ~bit
    elif target == CELL:
        board.cells |= bit
        board.tops &= ~bit
    else:
        board.over[target] = card
        board.tops &= ~(1 << target)
        board.loose |= (~rules.bases[card] >> target & 1) << card
        board.inverted |= (target >> 2 <= card >> 2) << card


@inner
def _move(rules: Rules, board: Board, card: int, target: int) -> None:
    bit, source = 1 << card, np.int64(board.under[card])
    board.key ^= _hash(card, int(source))
    board.over[source] = NOTHING
    board.tops |= bit if source > GROUND else 1 << source & (DECK | BACKS)
    board.home &= ~bit
    board.cells &= ~bit
    board.loose &= ~bit
    board.inverted &= ~bit
    lay(rules, board, card, target)


@inner
def safe_cards(rules: Rules, board: Board) -> int:
    """The cards that can go home now, and that nothing could want back."""
    cards = next_home(board.home) & (board.tops | board.cells) & unwanted(rules, board.home)
    if rules.either_way:
        # The next card up may want to land on this one, unless this one lies on it.
        cards &= ~board.loose | KINGS
    return int(cards)


@inner
def tidy(rules: Rules, board: Board) -> None:
    """Send home every safe card, but for those that would turn another."""
    left = 0
    while True:
        cards = safe_cards(rules, board) & ~left
        if not cards:
            return
        card = first(cards)
        if BACK <= board.under[card] < GROUND:
            left |= 1 << card
        else:
            _move(rules, board, card, HOME)


@entry
def play(rules: Rules, board: Board, move: int) -> None:
    """Make a move, which is taken to be legal, and tidy."""
    _move(rules, board, move >> 6, move & 63)
    tidy(rules, board)


@inner
def is_legal(rules: Rules, board: Board, move: int) -> bool:
    card, target = move >> 6, move & 63
    if target == HOME:
        return bool((next_home(board.home) & (board.tops | board.cells)) >> card & 1)
    if target == CELL:
        return has_free_cell(rules, board) and bool(board.tops >> card & 1)
    if board.home >> card + 4 & 1:
        return False
    if target == GROUND:
        return has_empty_column(board)
    return bool(board.tops >> target & 1) and not column_under(board, target) >> card & 1


@entry
def turn_up(rules: Rules, board: Board, card: int) -> None:
    """The pending card proves to be `card`."""
    back = first(pending(board))
    board.downs[back - BACK] -= 1
    board.unseen &= ~(1 << card)
    board.tops ^= 1 << back | 1 << card
    lay(rules, board, card, back if board.downs[back - BACK] else GROUND)
    tidy(rules, board)


@entry
def set_out(rules: Rules, board: Board, under: Any, downs: Any) -> None:
    """Fill a zeroed board from what each card lies on, which is `NOTHING` for an unseen card."""
    for lane in range(64):
        board.under[lane] = board.over[lane] = NOTHING
    for column in range(7):
        board.downs[column] = downs[column]
    board.tops = DECK
    for card in range(52):
        if under[card] == NOTHING:
            board.unseen |= 1 << card
        else:
            lay(rules, board, card, under[card])
    board.tops &= ~board.unseen
    tidy(rules, board)
