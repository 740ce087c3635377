"""Between what the rules show of a position, and the kernel's numbers."""

from functools import cache

import numpy as np

from games.coach.kernel.board import (
    BACK,
    BOARD,
    CELL,
    GROUND,
    HOME,
    NOTHING,
    RULES,
    Board,
    Rules,
    play,
    set_out,
)
from games.coach.stretches import stand_in, turning
from games.rules import Card, Move, Position, Visible
from games.rules.cards import KING
from games.rules.moves import HOME as HOME_PILE
from games.rules.variants import Variant
from games.solver.encoding import CARDS, NUMBERS, decode_move
from games.solver.kernel import state as solver

_SOLVER_TARGETS = {GROUND: solver.GROUND, HOME: solver.HOME, CELL: solver.CELL}


@cache
def encode_rules(variant: Variant) -> Rules:
    bases = [
        sum(1 << NUMBERS[base] for base in variant.bases(card)) | (card.rank == KING) << GROUND
        for card in CARDS
    ]
    return np.array([(variant.same_suit, variant.either_way, variant.cells, bases)], RULES)[0]


def encode_board(visible: Visible) -> Board:
    """The board once its safe cards have gone home."""
    under = np.full(52, HOME)
    under[[NUMBERS[card] for card in visible.unseen]] = NOTHING
    under[[NUMBERS[card] for card in visible.cells if card]] = CELL
    for index, column in enumerate(visible.columns):
        below = BACK + index if column.down else GROUND
        for card in column.up:
            under[NUMBERS[card]], below = below, NUMBERS[card]
    board = np.zeros(1, BOARD)[0]
    downs = np.array([column.down for column in visible.columns])
    set_out(encode_rules(visible.variant), board, under, downs)
    if (pending := turning(visible)) is not None:
        board["tops"] |= 1 << BACK + pending
    return board


def decode_line(visible: Visible, line: list[int]) -> tuple[Move, ...]:
    """The kernel's moves, each after the safe ones that it took as played, checked by the rules."""
    position, board = stand_in(visible), encode_board(visible)
    moves = []
    for number in line:
        while safe := [card for card in position.uncovered() if _is_due(position, board, card)]:
            moves.append(Move(min(safe), HOME_PILE))
            position = position.play(moves[-1])
        target = _SOLVER_TARGETS.get(number & 63, number & 63)
        moves.append(decode_move(position, number & ~63 | target))
        position = position.play(moves[-1])
        play(encode_rules(visible.variant), board, number)
    return tuple(moves)


def _is_due(position: Position, board: Board, card: Card) -> bool:
    return board["under"][NUMBERS[card]] == HOME and position.goes_home(card)
