"""Positions as text: `3D / <JD> AS QH / - / …`, with the cards at home and in cells."""

from games.rules.position import Position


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
