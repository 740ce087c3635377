"""Cards, piles and boards as HTML."""

from collections.abc import Iterable
from functools import cache

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.play.board import Board, Pile
from games.rules import Card
from games.rules.variants import Variant
from games.site.fragments import fragment


def cards_html(variant: Variant, cards: Iterable[Card]) -> SafeString:
    language = get_language()
    return mark_safe("".join(_card(language, variant, card) for card in cards))


@cache
def _card(language: str, variant: Variant, card: Card) -> SafeString:
    return fragment("play/card.html", {"card": card, "takes": variant.landers(card)})


def piles_html(
    variant: Variant, piles: Iterable[Pile], *, swap: bool = False, still: bool = False
) -> SafeString:
    """`swap` marks the piles as out-of-band partials; `still` piles have no ids."""
    parts, language = [], get_language()
    for pile in piles:
        opening, closing = _shell(language, pile.name, pile.down, variant.draw, swap, still)
        parts += [opening, *[_card(language, variant, card) for card in pile.cards], closing]
    return mark_safe("".join(parts))


@cache
def _shell(
    language: str, name: str, down: int, draw: int, swap: bool, still: bool
) -> tuple[str, str]:
    """A pile's markup before and after its face-up cards."""
    pile = Pile(name, down, ())
    context = {"pile": pile, "backs": range(down), "draw": draw, "swap": swap, "still": still}
    opening, closing = fragment("play/pile.html", context).split("<!-- cards -->")
    return opening, closing


def board_html(board: Board, *, still: bool = False) -> SafeString:
    """A whole board. A page may hold any number of `still` ones, as pictures."""
    groups = ("columns", "foundations", "cells", "talon")
    context = {key: piles_html(board.variant, getattr(board, key), still=still) for key in groups}
    return fragment("play/board.html", context)
