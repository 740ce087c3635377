"""A move: one card and where it goes, or a draw from the stock."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from games.rules.cards import Card
from games.rules.errors import MAX_WORD, NotationError, quoted
from games.words import gettext

HOME = "F"
COLUMNS = ("1", "2", "3", "4", "5", "6", "7")
CELLS = ("C1", "C2")
STOCK, WASTE = "stock", "waste"

# Word processors turn a typed hyphen into one of the other dashes.
_DASH = re.compile("[-\u2010-\u2015\u2212]")


class Move(NamedTuple):
    """`to` is a column (`1` to `7`), home (`F`) or a cell (`C1`, `C2`), except in `DRAW`."""

    card: Card
    to: str

    def __str__(self) -> str:
        return "draw" if self.to == WASTE else f"{self.card}-{self.to}"

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `9C-5`, `AS-F`, `7H-C1` or `draw`."""
        parts = _DASH.split(text, maxsplit=2) if len(text) <= MAX_WORD else []
        if len(parts) == 1 and text.strip().lower() == "draw":
            return DRAW
        if len(parts) != 2:
            raise NotationError(
                gettext(
                    "{text} is not a move; write card and destination, like 9C-5 or AS-F",
                    text=quoted(text),
                )
            )
        to = parts[1].strip().upper()
        if to not in (*COLUMNS, HOME, *CELLS):
            raise NotationError(
                gettext(
                    "{text} is not a destination; use a column from 1 to 7, F for home, or C1 or "
                    "C2 for a cell",
                    text=quoted(parts[1]),
                )
            )
        return cls(Card.parse(parts[0]), to)


DRAW = Move(Card(0, ""), WASTE)
"""Draws from the stock, or turns the waste over when the stock is empty. It names no real card."""


def parse_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(Move.parse, text.split()))


def format_moves(moves: Sequence[Move]) -> str:
    return " ".join(map(str, moves))
