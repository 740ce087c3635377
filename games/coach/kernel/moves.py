"""The moves that the search tries."""

from games.coach.kernel.board import (
    CELL,
    GROUND,
    HOME,
    Board,
    Rules,
    bases,
    column_under,
    face_up,
    has_empty_column,
    has_free_cell,
    returnable,
    safe_cards,
)
from games.coach.kernel.compiling import inner
from games.coach.kernel.lanes import among, load
from games.solver.kernel.bits import KINGS, first
from games.solver.kernel.moves import append_moves
from games.solver.kernel.state import Numbers, landers, next_home

MAX_MOVES = 64


@inner
def list_moves(rules: Rules, board: Board, every_slide: bool, moves: Numbers) -> int:
    """Fill `moves`, and say how many there are."""
    safe = safe_cards(rules, board)
    if safe:
        # It turns a card, or `tidy` would have played it, and it costs nothing.
        moves[0] = first(safe) << 6 | HOME
        return 1
    movers = board.loose | board.cells | returnable(rules, board)
    if every_slide or rules.either_way:
        movers |= face_up(board)
    else:
        movers |= _useful_slides(rules, board, movers)
    n = 0
    tops = board.tops & bases(rules, movers)
    while tops:
        top = first(tops)
        tops &= tops - 1
        cards = landers(rules, 1 << top) & movers & ~column_under(board, top)
        n = append_moves(moves, n, cards, top)
    if has_empty_column(board):
        grounded = among(load(board.under), 1 << GROUND)
        n = append_moves(moves, n, movers & KINGS & ~grounded, GROUND)
    if has_free_cell(rules, board):
        n = append_moves(moves, n, board.tops, CELL)
    return append_moves(moves, n, (board.tops | board.cells) & next_home(board.home), HOME)


@inner
def _useful_slides(rules: Rules, board: Board, waiting: int) -> int:
    """The cards that open a move by sliding from one of their bases to the other.

    A slide can be taken back, so any other can wait.
    """
    if has_free_cell(rules, board):
        return face_up(board)
    wanted = bases(rules, waiting)
    cards = among(load(board.under), wanted | next_home(board.home))
    tops = board.tops & wanted
    while tops:
        top = first(tops)
        tops &= tops - 1
        column = column_under(board, top)
        if landers(rules, 1 << top) & waiting & column:
            cards |= column  # A slide may part the waiting card from the base that it carries.
    return int(cards)
