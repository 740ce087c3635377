"""A position as a player sees it: face-down cards are counted, and never named."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.rules.cards import DECK, SUITS, Card
from games.rules.position import Position
from games.rules.variants import Variant


class VisibleColumn(NamedTuple):
    """How many cards are face down, and the face-up ones on them, deepest first."""

    down: int = 0
    up: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Visible:
    variant: Variant
    columns: tuple[VisibleColumn, ...]
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    """How many clubs, diamonds, hearts and spades are home."""
    cells: tuple[Card | None, ...] = ()
    stock: tuple[Card | None, ...] = ()
    """The next card first. One that has never been drawn is None."""
    waste: tuple[Card, ...] = ()
    reading: str = field(default="", compare=False, repr=False)
    """How `read_visible` read its input, as `Record.reading` says it."""

    @classmethod
    def of(cls, position: Position) -> "Visible":
        columns = tuple(VisibleColumn(len(down), up) for down, up in position.columns)
        stock = position.stock[: position.seen] + (None,) * (len(position.stock) - position.seen)
        piles = columns, position.foundations, position.cells, stock, position.waste
        return cls(position.variant, *piles)

    @property
    def home(self) -> int:
        return sum(self.foundations)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The face-down and undrawn cards, in the deck's order, which tells no one's place."""
        shown = {*self.cells, *self.stock, *self.waste}
        shown.update(card for column in self.columns for card in column.up)
        home = dict(zip(SUITS, self.foundations, strict=True))
        return tuple(card for card in DECK if card.rank > home[card.suit] and card not in shown)
