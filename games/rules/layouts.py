"""Positions as text: `3D / <JD> AS QH / - / …`, with the cards at home and in cells."""

from collections.abc import Sequence

from games.rules.decoding import Line as Line
from games.rules.position import Position
from games.rules.variants import Variant


def format_columns(position: Position) -> str:
    return " / ".join(
        " ".join([*(f"<{card}>" for card in down), *map(str, up)]) or "-"
        for down, up in position.columns
    )


def format_layout(position: Position) -> str:
    """The `columns`, `home` and `cells` lines of a record."""
    lines = [f"columns: {format_columns(position)}"]
    if position.home:
        lines.append(f"home: {' '.join(map(str, position.home_tops()))}")
    if any(position.cells):
        lines.append(f"cells: {' '.join(str(card or '-') for card in position.cells)}")
    return "\n".join(lines)


def parse_layout(variant: Variant, columns: Sequence[Line], home: Line) -> Position:
    from games.rules.reading.reader import read_record

    texts = " / ".join(line.text or "-" for line in columns)
    return read_record(f"variant: {variant.key}\ncolumns: {texts}\nhome: {home.text}").start
