"""A layout's stock and waste, and the runs that a game with a stock must have."""

from collections.abc import Sequence
from itertools import pairwise

from games.rules.cards import Card
from games.rules.position import Column
from games.rules.reading.sections import Sections
from games.rules.reading.shapes import Columns
from games.rules.stock import MAX_STOCK
from games.rules.variants import Variant


class Talon:
    """As it was typed. An unknown card of the `stock` is None."""

    def __init__(
        self, variant: Variant, found: Sections, stock: list[Card | None], waste: tuple[Card, ...]
    ) -> None:
        size, name = len(stock) + len(waste), variant.name
        if size > (MAX_STOCK if variant.draw else 0):
            raise found.values["stock" if stock else "waste"].error(
                f"the stock and the waste hold {size} cards, and {name} has {MAX_STOCK}"
                if variant.draw
                else f"{name} has no stock; add the line 'variant: klondike' or klondike3"
            )
        self.stock, self.seen = stock, _seen(found, stock) if variant.draw else 0
        self._is_left_out = bool(variant.draw) and "stock" not in found.values
        self.room = MAX_STOCK - len(waste) if self._is_left_out else stock.count(None)
        """The most unknown cards that it can hold."""

    def take_up(self, left_over: int, notes: list[str]) -> int:
        """A stock that was left out has the cards that are left over. Returns its unknown ones."""
        if self._is_left_out and 0 < left_over <= self.room:
            cards = "card" if left_over == 1 else f"{left_over} cards"
            notes.append(f"the other {cards} as the stock")
            self.stock = [None] * left_over
        return self.stock.count(None)


def _seen(found: Sections, stock: list[Card | None]) -> int:
    """Naming a stock's cards does not show them to the coach. Only the `seen` line does."""
    if (line := found.values.get("seen")) is None:
        return 0
    seen, named = int("".join(filter(str.isdecimal, line.text))), [*stock, None].index(None)
    if seen > named:
        raise line.error(f"{seen} cards are seen, but the stock begins with {named} named ones")
    return seen


def are_runs(variant: Variant, piles: Sequence[Sequence[Card | None]]) -> bool:
    pairs = (pair for pile in piles for pair in pairwise(pile))
    return all(base and card and variant.lands_on(card, base) for base, card in pairs)


def check_runs(variant: Variant, built: Sequence[Column], columns: Columns) -> None:
    for (_, up), tokens in zip(built, columns, strict=True):
        for base, card in pairwise(up):
            if not variant.lands_on(card, base):
                raise tokens[-1].line.error(
                    f"{card} cannot lie face up on {base} in {variant.name}; mark the face-down "
                    "cards like <9C>, or name another variant"
                )
