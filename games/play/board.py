"""The board: a position with its secrets taken out. Templates see nothing else."""

from typing import NamedTuple

from games.rules import Card, Position, Visible
from games.rules.cards import KINGS, SUIT_NAMES, SUITS
from games.rules.moves import CELLS, COLUMNS, HOME, STOCK, WASTE
from games.rules.variants import Variant

_KINGS = " ".join(map(str, KINGS))


class Pile(NamedTuple):
    name: str
    down: int
    """How many cards are face down. Which ones is not known here."""
    cards: tuple[Card, ...]
    """Deepest first. A stock's are those that have been drawn before."""

    @property
    def kind(self) -> str:
        if self.name in (STOCK, WASTE):
            return self.name
        return "column" if self.name in COLUMNS else "cell" if self.name in CELLS else "foundation"

    @property
    def label(self) -> str:
        if self.kind == "foundation":
            return f"{SUIT_NAMES[self.name[1]].capitalize()} foundation"
        return self.kind.capitalize() + ("" if self.kind == self.name else f" {self.name[-1]}")

    @property
    def takes_when_empty(self) -> str:
        """The cards that may start this pile; `*` is any."""
        return {"column": _KINGS, "cell": "*", "foundation": f"A{self.name[-1]}"}.get(self.kind, "")


class Board(NamedTuple):
    variant: Variant
    columns: tuple[Pile, ...]
    foundations: tuple[Pile, ...]
    cells: tuple[Pile, ...]
    talon: tuple[Pile, ...] = ()
    """The stock and the waste, if the variant has them."""

    @classmethod
    def of(cls, position: Position) -> "Board":
        return cls.seen(Visible.of(position))

    @classmethod
    def seen(cls, table: Visible) -> "Board":
        columns = zip(COLUMNS, table.columns, strict=True)
        foundations = zip(SUITS, table.foundations, strict=True)
        cells = zip(CELLS, table.cells, strict=False)
        return cls(
            table.variant,
            tuple(Pile(name, down, up) for name, (down, up) in columns),
            tuple(Pile(HOME + suit, 0, _top_two(suit, rank)) for suit, rank in foundations),
            tuple(Pile(name, 0, (card,) if card else ()) for name, card in cells),
            _talon(table) if table.variant.draw else (),
        )

    @property
    def piles(self) -> tuple[Pile, ...]:
        return self.columns + self.foundations + self.cells + self.talon

    def changed_since(self, earlier: "Board") -> list[Pile]:
        return [now for now, then in zip(self.piles, earlier.piles, strict=True) if now != then]


def _talon(table: Visible) -> tuple[Pile, Pile]:
    seen = tuple(filter(None, reversed(table.stock)))
    return Pile(STOCK, table.stock.count(None), seen), Pile(WASTE, 0, table.waste)


def _top_two(suit: str, rank: int) -> tuple[Card, ...]:
    """The second card shows while the top one is lifted."""
    return tuple(Card(r, suit) for r in (rank - 1, rank) if r > 0)
