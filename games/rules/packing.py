"""A position as one short line, for database rows and messages between processes.

This is a stored format. Nine fields are joined by `/`: seven columns as `down:up`, the top
cards at home, and the cells with `--` for an empty one. Cards are two letters each. A variant
with a stock adds two more: the stock as `seen:undrawn`, and the waste.
"""

from collections.abc import Iterable
from functools import lru_cache

from games.rules.cards import DECK, SUITS, Card
from games.rules.position import Column, Position
from games.rules.variants import VARIANTS

_TEXT: dict[Card | None, str] = {None: "--", **{card: str(card) for card in DECK}}
_CARD = {str(card): card for card in DECK}


def pack(position: Position) -> str:
    columns = (f"{_join(down)}:{_join(up)}" for down, up in position.columns)
    fields = [*columns, _join(position.home_tops()), _join(position.cells)]
    if position.variant.has_stock:
        stock, seen = position.stock, position.seen
        fields += [f"{_join(stock[:seen])}:{_join(stock[seen:])}", _join(position.waste)]
    return "/".join(fields)


def unpack(variant: str, text: str) -> Position:
    """The inverse of `pack`. It trusts its input; people's layouts go through `read_record`."""
    fields = text.split("/")
    *columns, home, cells = fields[:9]
    stock, waste = fields[9:] or ("", "")
    ranks = {card.suit: card.rank for card in _split(home)}
    return Position(
        VARIANTS[variant],
        tuple(Column(*map(_split, column.split(":"))) for column in columns),
        tuple(ranks.get(suit, 0) for suit in SUITS),
        tuple(_CARD.get(cells[i : i + 2]) for i in range(0, len(cells), 2)),
        _split(stock.replace(":", "")),
        _split(waste),
        stock.find(":") // 2 if stock else 0,
    )


def _join(cards: Iterable[Card | None]) -> str:
    return "".join([_TEXT[card] for card in cards])


# All but two of a game's piles are the same as a move ago.
@lru_cache(maxsize=8192)
def _split(text: str) -> tuple[Card, ...]:
    return tuple([_CARD[text[i : i + 2]] for i in range(0, len(text), 2)])
