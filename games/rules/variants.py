"""The variants. They differ in what lands on what, and in their cells and stock."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from games.rules.cards import DECK, Card
from games.rules.errors import MAX_WORD, NotationError, quoted
from games.rules.moves import CELLS
from games.words import gettext, gettext_noop


@dataclass(frozen=True, slots=True)
class Variant:
    key: str
    name: str
    same_suit: bool = False
    """A card lands on its own suit; otherwise on the opposite colour."""
    either_way: bool = False
    """A card lands on the next rank down as well as the next rank up."""
    cells: int = 0
    draw: int = 0
    """How many cards a draw turns. With none there is no stock, and every card is dealt."""

    def __post_init__(self) -> None:
        if not 0 <= self.cells <= len(CELLS):
            raise ValueError(f"{self.name} has {self.cells} cells, but moves name only {CELLS}")

    @property
    def title(self) -> str:
        """Its name in the reader's language."""
        return gettext(self.name)

    @property
    def has_stock(self) -> bool:
        return self.draw > 0

    @property
    def is_klondike(self) -> bool:
        """Otherwise it is of Yukon's family, and is dealt and taught as Yukon is."""
        return self.has_stock

    @property
    def shows_only_runs(self) -> bool:
        """Whether each face-up card of a column always fits the one under it."""
        return max(self.dealt_face_up) == 1

    @property
    def dealt_face_up(self) -> tuple[int, ...]:
        """For each column. Under them lie none face down in the first, and one more in each."""
        return (1,) * 7 if self.is_klondike else (1, 5, 5, 5, 5, 5, 5)

    def lands_on(self, card: Card, base: Card) -> bool:
        step = base.rank - card.rank
        matches = card.suit == base.suit if self.same_suit else card.red != base.red
        return matches and (step == 1 or (self.either_way and step == -1))

    def misfits(self, pile: Iterable[Card]) -> list[tuple[Card, Card]]:
        """Each card that lies where it could not land, with the one under it. A run has none."""
        return [(card, base) for base, card in pairwise(pile) if not self.lands_on(card, base)]

    def landers(self, base: Card) -> tuple[Card, ...]:
        """The cards that may land on `base`."""
        return _landers(self, base)

    def bases(self, card: Card) -> tuple[Card, ...]:
        """The cards that `card` may land on."""
        return tuple(base for base in DECK if self.lands_on(card, base))


@cache
def _landers(variant: Variant, base: Card) -> tuple[Card, ...]:
    return tuple(card for card in DECK if variant.lands_on(card, base))


VARIANTS = {
    variant.key: variant
    for variant in (
        Variant("yukon", gettext_noop("Yukon")),
        Variant("russian", gettext_noop("Russian"), same_suit=True),
        Variant("cells", gettext_noop("Yukon Cells"), cells=2),
        Variant("alaska", gettext_noop("Alaska"), same_suit=True, either_way=True),
        Variant("klondike", gettext_noop("Klondike"), draw=1),
        Variant("klondike3", gettext_noop("Klondike Draw 3"), draw=3),
    )
}


def find_variant(text: str) -> Variant:
    """The variant with this key or name, in any letter case, with or without "Solitaire"."""
    words = text.lower().split() if len(text) <= MAX_WORD else []
    wanted = " ".join(word for word in words if word not in ("solitaire", "patience"))
    for variant in VARIANTS.values():
        if wanted in (variant.key, variant.name.lower()):
            return variant
    raise NotationError(
        gettext(
            "{text} is not a variant; choose from {choices}",
            text=quoted(text),
            choices=", ".join(VARIANTS),
        )
    )
