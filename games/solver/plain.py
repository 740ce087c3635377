"""A short search in plain Python, for the time before the kernel has compiled.

It finds the wins of easy deals, and proves no loss. Its moves are the rules' own.
"""

import heapq
from collections.abc import Iterator
from functools import cache
from itertools import count

from games.rules import Move, Position
from games.rules.automatic import is_safe
from games.rules.moves import DRAW, HOME
from games.rules.position import Column
from games.rules.stock import draws_to
from games.rules.variants import Variant

Line = tuple[Move, ...]


def find_win(start: Position, positions: int) -> Line | None:
    """Best first, giving up after so many positions."""

    @cache
    def disorder(column: Column) -> int:
        return _disorder(start.variant, column)

    def distance(position: Position) -> int:
        out = 52 - position.home + len(position.stock) + len(position.waste)
        return out + sum(map(bool, position.cells)) + sum(map(disorder, position.columns))

    order, seen = count(), {_key(start)}
    waiting: list[tuple[int, int, Position, Line]] = [(0, 0, start, ())]
    while waiting and len(seen) < positions:
        *_, position, line = heapq.heappop(waiting)
        for moves, after in _steps(position):
            if after.won:
                return line + moves
            if (key := _key(after)) not in seen:
                seen.add(key)
                heapq.heappush(waiting, (distance(after), -next(order), after, line + moves))
    return None


def _disorder(variant: Variant, column: Column) -> int:
    cards = column.down + column.up
    breaks = len(variant.misfits(cards))
    lowest: dict[str, int] = {}
    blocking = 0
    for card in cards:
        blocking += lowest.setdefault(card.suit, card.rank) < card.rank
        lowest[card.suit] = min(lowest[card.suit], card.rank)
    return 3 * len(column.down) + 2 * blocking + breaks


def _key(position: Position) -> object:
    return frozenset(position.columns), frozenset(position.cells), position.stock, position.waste


def _steps(position: Position) -> Iterator[tuple[Line, Position]]:
    """Drawing up to a card and playing it is one step. No card comes back from home."""
    tops = position.home_tops()
    moves = [move for move in position.legal_moves() if move != DRAW and move.card not in tops]
    safe = [move for move in moves if move.to == HOME and is_safe(position, move.card)]
    for move in safe[:1] or moves:
        yield (move,), position.play(move)
    if safe or not position.variant.has_stock:
        return
    drawn, reach = position, draws_to(position.waste, position.stock, position.variant.draw)
    for draws in range(1, 1 + max(reach.values(), default=0)):
        drawn = drawn.play(DRAW)
        for move in drawn.legal_moves():
            if move.card in drawn.waste[-1:] and move != DRAW:
                yield (DRAW,) * draws + (move,), drawn.play(move)
