"""Stretches, the moves up to a turn-over, played on what a player sees."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from games.coach.results import Line
from games.rules import Card, Move, Position, Visible
from games.rules.cards import KING
from games.rules.moves import DRAW
from games.rules.position import Column
from games.rules.visible import VisibleColumn


def stand_in(table: Visible, order: Iterable[Card] = ()) -> Position:
    """A position that looks the same, with its hidden cards in this `order` or the deck's."""
    unseen = iter(order or table.unseen)
    columns = tuple(Column(tuple(islice(unseen, down)), up) for down, up in table.columns)
    stock = tuple(card or next(unseen) for card in table.stock)
    piles = columns, table.foundations, table.cells, stock, table.waste
    return Position(table.variant, *piles, seen=len(stock) - table.stock.count(None))


def face_down(table: Visible) -> int:
    return sum(column.down for column in table.columns)


def hidden(table: Visible) -> int:
    return face_down(table) + table.stock.count(None)


def shows_new_cards(table: Visible, move: Move) -> bool:
    """Whether it is a draw of cards that have not been seen. That ends a stretch too."""
    return move == DRAW and None in table.stock[: table.variant.draw]


def turning(table: Visible) -> int | None:
    """The column whose face-down card is uncovered, and about to turn."""
    return next((n for n, (down, up) in enumerate(table.columns) if down and not up), None)


def play_stretch(table: Visible, moves: Sequence[Move]) -> tuple[Line, Visible]:
    """`moves` as far as the first turn-over, and the table just before that card turns."""
    position = stand_in(table)
    for count, move in enumerate(moves, 1):
        if move == DRAW and shows_new_cards(before := Visible.of(position), move):
            return tuple(moves[:count]), before
        position = position.play(move)
        for index, (down, _) in enumerate(table.columns):
            if len(position.columns[index].down) < down:
                end = Visible.of(position)
                columns = (*end.columns[:index], VisibleColumn(down), *end.columns[index + 1 :])
                return tuple(moves[:count]), replace(end, columns=columns)
    return tuple(moves), Visible.of(position)


def ends_in_new_cards(table: Visible, moves: Sequence[Move]) -> bool:
    """Whether the first stretch of `moves` ends by drawing cards that have not been seen."""
    known = len(table.stock) - table.stock.count(None)
    stretch = play_stretch(table, moves)[0]
    return None in table.stock and stretch.count(DRAW) * table.variant.draw > known


def loose_cards(table: Visible) -> list[Card]:
    """The cards in columns that lie where they could not land, and so can never move back."""
    cards = []
    for down, up in table.columns:
        if up and (down or up[0].rank != KING):
            cards.append(up[0])
        cards += [card for card, _ in table.variant.misfits(up)]
    return cards
