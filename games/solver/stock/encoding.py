"""Between the rules' positions and moves, and the kernel's numbers."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np

from games.rules import Card, Move, Position
from games.rules.cards import KING
from games.rules.moves import COLUMNS, DRAW, HOME
from games.rules.stock import MAX_STOCK, draws_to
from games.solver.encoding import CARDS, NUMBERS, mask_of
from games.solver.stock.kernel.moves import CARD_SHIFT, HOMEWARD
from games.solver.stock.kernel.state import GROUND, TABLE, State, Table


def encode(position: Position) -> tuple[Table, State]:
    table = np.zeros(1, TABLE)[0]
    talon, draw = position.waste + position.stock, position.variant.draw
    table["draw"], table["size"], table["under"] = draw, len(talon), GROUND
    before = 0
    for place, card in enumerate(NUMBERS[card] for card in talon):
        table["order"][place], table["before"][card] = card, before
        before |= 1 << card
    for down, up in position.columns:
        for under, above in pairwise(down + up[:1]):
            table["under"][NUMBERS[above]] = NUMBERS[under]
    return table, State(
        hidden=mask_of(card for column in position.columns for card in column.down),
        roots=mask_of(
            up[0] for down, up in position.columns if up and (down or up[0].rank != KING)
        ),
        home=mask_of(card for card in CARDS if card.rank <= position.home_rank(card.suit)),
        talon=before,
        drawn=len(position.waste) if position.stock and len(position.waste) % draw else 0,
    )


def play_out(position: Position, steps: Iterable[int]) -> tuple[tuple[Move, ...], Position]:
    """The kernel's steps as a player makes them, with their draws and slides, and their end."""
    moves = []
    for step in steps:
        for move in _moves(position, CARDS[step >> CARD_SHIFT & 63], bool(step & HOMEWARD)):
            position = position.play(move)
            moves.append(move)
    return tuple(moves), position


def is_encodable(position: Position) -> bool:
    """Whether it could come from a deal: face-up cards form runs, and the talon is no longer."""
    short = len(position.stock) + len(position.waste) <= MAX_STOCK
    return short and not any(position.variant.misfits(up) for _, up in position.columns)


def _moves(position: Position, card: Card, homeward: bool) -> Iterator[Move]:
    if card in position.stock or card in position.waste:
        yield from [DRAW] * draws_to(position.waste, position.stock, position.variant.draw)[card]
    for _, up in position.columns:
        if homeward and card in up[:-1]:
            yield _landing(position, up[up.index(card) + 1])
    yield Move(card, HOME) if homeward else _landing(position, card)


def _landing(position: Position, card: Card) -> Move:
    """Given a choice, on the base that is further from going home, to spare a slide."""
    places = [
        (position.home_rank(up[-1].suit) if up else 0, name)
        for name, (_, up) in zip(COLUMNS, position.columns, strict=True)
        if (position.variant.lands_on(card, up[-1]) if up else card.rank == KING)
    ]
    return Move(card, min(places)[1])
