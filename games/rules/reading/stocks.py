"""What a layout must also satisfy when its game has a stock."""

from collections.abc import Sequence
from itertools import pairwise

from games.rules.cards import Card
from games.rules.position import Position
from games.rules.reading.sections import Sections
from games.rules.reading.shapes import Columns
from games.rules.stock import MAX_STOCK
from games.rules.variants import Variant


def are_runs(variant: Variant, piles: Sequence[Sequence[Card | None]]) -> bool:
    pairs = (pair for pile in piles for pair in pairwise(pile))
    return all(base and card and variant.lands_on(card, base) for base, card in pairs)


def seen_count(found: Sections, stock: list[Card | None]) -> int:
    """Naming a stock's cards does not show them to the coach. Only the `seen` line does."""
    if (line := found.values.get("seen")) is None:
        return 0
    seen, named = int("".join(filter(str.isdecimal, line.text))), [*stock, None].index(None)
    if seen > named:
        raise line.error(f"{seen} cards are seen, but the stock begins with {named} named ones")
    return seen


def check_stock_game(position: Position, columns: Columns, found: Sections) -> None:
    name = position.variant.name
    if (size := len(position.stock) + len(position.waste)) > MAX_STOCK:
        line = found.values.get("stock") or found.values["waste"]
        raise line.error(f"the stock and the waste hold {size} cards, and {name} has {MAX_STOCK}")
    for (_, up), tokens in zip(position.columns, columns, strict=True):
        for base, card in pairwise(up):
            if not position.variant.lands_on(card, base):
                raise tokens[-1].line.error(
                    f"{card} cannot lie face up on {base} in {name}; mark the face-down cards like "
                    "<9C>, or name another variant"
                )
