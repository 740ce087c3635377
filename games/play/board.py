"""The board: a position with its secrets taken out. Templates see nothing else."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from games.rules import Card, Position, Visible
from games.rules.cards import KINGS, SUITS
from games.rules.moves import CELLS, COLUMNS, HOME, STOCK, WASTE
from games.rules.variants import VARIANTS, Variant
from games.words import gettext, gettext_noop, ngettext

_KINGS = " ".join(map(str, KINGS))
_LABELS = {
    "FC": gettext_noop("Clubs foundation"),
    "FD": gettext_noop("Diamonds foundation"),
    "FH": gettext_noop("Hearts foundation"),
    "FS": gettext_noop("Spades foundation"),
    STOCK: gettext_noop("Stock"),
    WASTE: gettext_noop("Waste"),
}


def face_down(count: int) -> str:
    return ngettext("{count} face down", "{count} face down", count)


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
        if self.kind == "column":
            return gettext("Column {number}", number=self.name)
        if self.kind == "cell":
            return gettext("Cell {number}", number=self.name[-1])
        return gettext(_LABELS[self.name])

    @property
    def full_label(self) -> str:
        return f"{self.label}, {face_down(self.down)}" if self.down else self.label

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
        cells = zip(CELLS, table.cells, strict=False)
        return cls(
            table.variant,
            tuple(Pile(name, down, up) for name, (down, up) in columns),
            tuple(map(_foundation, SUITS, table.foundations)),
            tuple(Pile(name, 0, (card,) if card else ()) for name, card in cells),
            _talon(table) if table.variant.has_stock else (),
        )

    @classmethod
    def of_plain(cls, plain: Sequence[Any]) -> "Board":
        key, *groups = plain
        piles = (
            tuple(Pile(name, down, tuple(Card(*c) for c in cards)) for name, down, cards in group)
            for group in groups
        )
        return cls(VARIANTS[key], *piles)

    @property
    def plain(self) -> tuple[object, ...]:
        """For the channel layer, which may turn each tuple into a list."""
        return self.variant.key, *self[1:]

    @property
    def piles(self) -> tuple[Pile, ...]:
        return self.columns + self.foundations + self.cells + self.talon

    def changed_since(self, earlier: "Board") -> list[Pile]:
        return [now for now, then in zip(self.piles, earlier.piles, strict=True) if now != then]


def _talon(table: Visible) -> tuple[Pile, Pile]:
    seen = tuple(filter(None, reversed(table.stock)))
    return Pile(STOCK, table.stock.count(None), seen), Pile(WASTE, 0, table.waste)


@cache
def _foundation(suit: str, rank: int) -> Pile:
    """The second card shows while the top one is lifted."""
    return Pile(HOME + suit, 0, tuple(Card(r, suit) for r in (rank - 1, rank) if r > 0))
