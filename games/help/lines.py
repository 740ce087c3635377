"""Following a winning line."""

from collections.abc import Sequence

from games.rules import IllegalMove, Move, Position
from games.rules.moves import DRAW, HOME


def rest_of_line(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """The shortest tail of `line` that wins from `position`, or nothing.

    Playing its first move leaves a shorter tail that wins, so hints that follow it never circle.
    """
    for start in reversed(range(len(line))):
        tail = tuple(line[start:])
        # Cards may have gone home early, by themselves; the line then has less to do.
        trimmed = tuple(m for m in tail if not _is_home(position, m))
        if _wins(position, trimmed):
            return trimmed
        if trimmed != tail and _wins(position, patient := _without_repeats(position, tail)):
            return patient
    return ()


def _is_home(position: Position, move: Move) -> bool:
    return move != DRAW and move.card.rank <= position.home_rank(move.card.suit)


def _without_repeats(position: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
    """`moves`, less those that send home a card which is there and was not taken back first."""
    out = set()
    kept = []
    for move in moves:
        is_home = _is_home(position, move) and move.card not in out
        if not (is_home and move.to == HOME):
            out.add(move.card)
            kept.append(move)
    return tuple(kept)


def _wins(position: Position, moves: Sequence[Move]) -> bool:
    if len(moves) < 52 - position.home:
        return False
    try:
        for move in moves:
            position = position.play(move)
    except IllegalMove:
        return False
    return position.won
