"""A layout's stock and waste, and the runs that a game with a stock must have."""

from collections.abc import Sequence
from itertools import pairwise

from games.rules.cards import Card
from games.rules.position import Column
from games.rules.reading.sections import Sections
from games.rules.reading.shapes import Columns
from games.rules.stock import MAX_STOCK
from games.rules.variants import Variant
from games.words import gettext, ngettext


class Talon:
    """As it was typed. An unknown card of the `stock` is None."""

    def __init__(
        self, variant: Variant, found: Sections, stock: list[Card | None], waste: tuple[Card, ...]
    ) -> None:
        size, name = len(stock) + len(waste), variant.title
        if size > (MAX_STOCK if variant.draw else 0):
            raise found.values["stock" if stock else "waste"].error(
                gettext(
                    "the stock and the waste hold {size} cards, and {variant} has {most}",
                    size=size,
                    variant=name,
                    most=MAX_STOCK,
                )
                if variant.draw
                else gettext(
                    "{variant} has no stock; add the line 'variant: klondike' or klondike3",
                    variant=name,
                )
            )
        self.stock, self.seen = stock, _seen(found, stock) if variant.draw else 0
        self._is_left_out = bool(variant.draw) and "stock" not in found.values
        self.room = MAX_STOCK - len(waste) if self._is_left_out else stock.count(None)
        """The most unknown cards that it can hold."""

    def take_up(self, left_over: int, notes: list[str]) -> int:
        """A stock that was left out has the cards that are left over. Returns its unknown ones."""
        if self._is_left_out and 0 < left_over <= self.room:
            notes.append(
                ngettext(
                    "the other card as the stock", "the other {count} cards as the stock", left_over
                )
            )
            self.stock = [None] * left_over
        return self.stock.count(None)


def _seen(found: Sections, stock: list[Card | None]) -> int:
    """Naming a stock's cards does not show them to the coach. Only the `seen` line does."""
    if (line := found.values.get("seen")) is None:
        return 0
    seen, named = int("".join(filter(str.isdecimal, line.text))), [*stock, None].index(None)
    if seen > named:
        raise line.error(
            gettext(
                "{seen} cards are seen, but the stock begins with {named} named ones",
                seen=seen,
                named=named,
            )
        )
    return seen


def are_runs(variant: Variant, piles: Sequence[Sequence[Card | None]]) -> bool:
    pairs = (pair for pile in piles for pair in pairwise(pile))
    return all(base and card and variant.lands_on(card, base) for base, card in pairs)


def check_runs(variant: Variant, built: Sequence[Column], columns: Columns) -> None:
    for (_, up), tokens in zip(built, columns, strict=True):
        for base, card in pairwise(up):
            if not variant.lands_on(card, base):
                raise tokens[-1].line.error(
                    gettext(
                        "{card} cannot lie face up on {base} in {variant}; mark the face-down "
                        "cards like <9C>, or name another variant",
                        card=card,
                        base=base,
                        variant=variant.title,
                    )
                )
