"""Between the rules' positions and moves, and the kernel's numbers."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from games.rules import Card, Move, Position
from games.rules.cards import KING, SUITS
from games.rules.moves import CELLS, COLUMNS
from games.rules.moves import HOME as HOME_PILE
from games.rules.variants import Variant
from games.solver.kernel.bits import SUIT_ORDER
from games.solver.kernel.state import CELL, GROUND, HOME, NOWHERE, TABLE, State, Table

CARDS = tuple(Card(rank, suit) for rank in range(1, KING + 1) for suit in SUIT_ORDER)
NUMBERS = {card: number for number, card in enumerate(CARDS)}


def encode(position: Position) -> Table:
    variant = position.variant
    table = np.zeros(1, TABLE)[0]
    table["same_suit"] = variant.same_suit
    table["either_way"] = variant.either_way
    table["cell_count"] = variant.cells
    table["bases"] = _bases(variant)
    table["face_down"] = mask_of(card for column in position.columns for card in column.down)
    table["grounded"] = mask_of((down + up)[0] for down, up in position.columns if up)
    table["start"] = _start(position)
    table["ties"] = -1
    for down, up in position.columns:
        _describe_column(table, _bases(variant), [NUMBERS[card] for card in down + up])
    return table


def decode_move(position: Position, move: int) -> Move:
    """The kernel names the card to land on; the rules name its column."""
    card, target = CARDS[move >> 6], move & 63
    if target == HOME:
        return Move(card, HOME_PILE)
    if target == CELL:
        return Move(card, CELLS[position.cells.index(None)])
    top = () if target == GROUND else (CARDS[target],)
    return Move(card, COLUMNS[[column.up[-1:] for column in position.columns].index(top)])


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBERS[card] for card in cards)


@cache
def _bases(variant: Variant) -> tuple[tuple[int, ...], ...]:
    """Two places for each card to land. The ground comes first for a King."""
    rows = []
    for card in CARDS:
        bases = [GROUND] if card.rank == KING else []
        bases += sorted((NUMBERS[base] for base in variant.bases(card)), reverse=True)
        rows.append((*bases, NOWHERE)[:2])
    return tuple(rows)


def _start(position: Position) -> State:
    bases = _bases(position.variant)
    fixed = side = pinned = 0
    for down, up in position.columns:
        under = GROUND
        for depth, card in enumerate(NUMBERS[card] for card in down + up):
            # Leaving a face-down card turns it, so even a card that fits there is fixed.
            if under in bases[card] and (depth > len(down) or depth == 0):
                side |= bases[card].index(under) << card
            else:
                fixed |= 1 << card
                pinned |= 1 << under if depth else 0
            under = card
    ranks = dict(zip(SUITS, position.foundations, strict=True))
    home = mask_of(card for card in CARDS if card.rank <= ranks[card.suit])
    cells = mask_of(card for card in position.cells if card)
    tops = mask_of(column.up[-1] for column in position.columns if column.up)
    return State(fixed, home, cells, side, tops, pinned)


def _describe_column(table: Table, bases: tuple[tuple[int, ...], ...], cards: list[int]) -> None:
    for depth, card in enumerate(cards):
        table["origin"][card] = cards[depth - 1] if depth else GROUND
        if any(lower < card and lower % 4 == card % 4 for lower in cards[:depth]):
            table["blockers"] |= 1 << card
        for side, base in enumerate(bases[card]):
            if base in cards[depth:]:
                between = cards[depth + 1 : cards.index(base) + 1]
                table["ties"][card, side] = sum(1 << tie for tie in between)
                table["carries_base"] |= 1 << card
