"""A layout's stock and waste, and the runs that a game with a stock must have."""

import re
from collections.abc import Sequence
from itertools import takewhile

from games.rules.cards import Card
from games.rules.reading.decoding import MAX_BYTES, Line
from games.rules.reading.sections import Sections
from games.rules.reading.tokens import Token
from games.rules.stock import MAX_STOCK
from games.rules.variants import Variant
from games.words import gettext_noop

_SEEN = r"(?i)\W*seen(?:\s*[:=](?! ?(?:on|at|in|by) )|\W+\d\d?\b(?![-/.]\d))"
_BACKWARDS = r"(?i)\bdrawcount\b|next card last|last card.{0,9} first|stock.{1,20}bottom (?:up|to)"


def take_wrapped(found: Sections, line: Line) -> list[Token]:
    """The rest of a stock or a waste that runs on over more lines, which are then no columns."""
    keys = [each.number for each in found.values.values() if each.number > line.number]
    filled = [run for run in found.runs if run.tokens]
    after = [run for run in filled if line.number < run.line.number < min(keys, default=MAX_BYTES)]
    wrapped = list(takewhile(lambda run: not run.label, after))
    if wrapped[:1] == filled[:1]:
        # The table follows. Its rows only get shorter, and its columns are the last seven lines.
        sizes = [len(run.cards) for run in filled]
        wrapped = [] if sizes == sorted(sizes)[::-1] else wrapped[: max(0, len(filled) - 7)]
    found.runs = [run for run in found.runs if run not in wrapped]
    return [token for run in wrapped for token in run.tokens]


def require_next_card_first(found: Sections) -> None:
    """Some solvers write the stock the other way round, and only their other words show it."""
    for line in found.prose if "stock" in found.values else ():
        if said := re.search(_BACKWARDS, line.text):
            raise line.refusal(
                "{text} suggests a stock with its next card last; list it with the next card "
                "first, and write 'draw 1' or 'draw 3' instead",
                text=said[0],
            )


def room_in_stock(variant: Variant, found: Sections, stock: list[Card | None], waste: int) -> int:
    """The most unknown cards that it can hold. One that was left out has all that are left over."""
    most, size = MAX_STOCK if variant.has_stock else 0, len(stock) + waste
    if size <= most:
        return stock.count(None) if "stock" in found.values else most - waste
    line, name = found.values["stock" if stock else "waste"], variant.title
    problem = (
        gettext_noop("the stock and the waste hold {size} cards, and {variant} has {most}")
        if variant.has_stock
        else gettext_noop("{variant} has no stock; add the line 'variant: klondike' or klondike3")
    )
    raise line.refusal(problem, size=size, variant=name, most=most)


def seen_in(found: Sections, stock: list[Card | None]) -> int:
    """Naming a stock's cards does not show them to the coach. Only the `seen` line does."""
    for line in (each for each in found.prose if re.match(_SEEN, each.text)):
        raise line.refusal("give only the count of cards that are seen, like 'seen: 2'")
    line = found.values.get("seen", Line("0", 0))
    seen, named = int(re.findall(r"\d+", line.text)[0]), [*stock, None].index(None)
    if seen > named:
        text = gettext_noop("{seen} cards are seen, but the stock begins with {named} named ones")
        raise line.refusal(text, seen=seen, named=named)
    return seen


def check_run(variant: Variant, up: Sequence[Card], line: Line) -> None:
    for card, base in variant.misfits(up):
        problem = gettext_noop(
            "{card} cannot lie face up on {base} in {variant}; mark the face-down cards like "
            "<9C>, or name another variant"
        )
        raise line.refusal(problem, card=card, base=base, variant=variant.title)
