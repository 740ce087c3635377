"""Positions as text: `3D / <JD> AS QH / - / …`, with the cards in the other piles."""

from collections.abc import Iterable

from games.rules.cards import SUITS, Card
from games.rules.position import Position
from games.rules.visible import Visible


def format_columns(position: Position) -> str:
    return _joined([*(f"<{card}>" for card in down), *up] for down, up in position.columns)


def format_layout(position: Position) -> str:
    """A record's `columns` line, and one for each other pile that holds cards."""
    return _lines(format_columns(position), position, position.seen)


def format_visible(table: Visible) -> str:
    """The same lines, with `??` for each face-down card."""
    columns = _joined([*["??"] * down, *up] for down, up in table.columns)
    return _lines(columns, table, len(table.stock) - table.stock.count(None))


def _joined(columns: Iterable[list[Card | str]]) -> str:
    return " / ".join(" ".join(map(str, column)) or "-" for column in columns)


def _lines(columns: str, table: Position | Visible, seen: int) -> str:
    lines = [f"columns: {columns}"]
    tops = [Card(rank, suit) for suit, rank in zip(SUITS, table.foundations, strict=True) if rank]
    if tops:
        lines.append(f"home: {' '.join(map(str, tops))}")
    if any(table.cells):
        lines.append(f"cells: {' '.join(str(card or '-') for card in table.cells)}")
    if table.stock:
        lines.append(f"stock: {' '.join(str(card or '??') for card in table.stock)}")
    if seen:
        lines.append(f"seen: {seen}")
    if table.waste:
        lines.append(f"waste: {' '.join(map(str, table.waste))}")
    return "\n".join(lines)
