"""Proof that a game has no way forward. Plain Python, and blind to face-down cards."""

from collections.abc import Iterable, Iterator, Set
from functools import cache
from typing import NamedTuple

from games.rules import Card, Position
from games.rules.cards import DECK, KINGS, SUITS
from games.rules.stock import draws_to
from games.rules.variants import Variant
from games.solver.coverage import is_covered

DEFAULT_LIMIT = 250

# Stands for all the face-down cards of a column, so that nothing here can depend on them.
_FACE_DOWN = Card(0, "")


class _View(NamedTuple):
    """What a player sees, without the order of the columns and cells."""

    columns: frozenset[tuple[Card, ...]]
    cells: frozenset[Card]
    foundations: tuple[int, ...]
    waste: tuple[Card, ...] = ()
    stock: tuple[Card, ...] = ()


def is_stuck(position: Position, limit: int = DEFAULT_LIMIT) -> bool:
    """Whether it is proved that no series of moves turns a card or gets a new one home.

    False if the proof would need more than `limit` positions, for a won game, and for rules that
    the proofs do not cover.
    """
    if position.won or position.seen < len(position.stock) or not is_covered(position.variant):
        return False
    goals = {Card(rank + 1, suit) for suit, rank in zip(SUITS, position.foundations, strict=True)}
    if not goals.isdisjoint(position.uncovered()):
        return False
    goals.add(_FACE_DOWN)
    start = _View(
        frozenset((_FACE_DOWN, *up) if down else up for down, up in position.columns if up),
        frozenset(card for card in position.cells if card),
        position.foundations,
        position.waste,
        position.stock,
    )
    if not goals.isdisjoint(_within_reach(position.variant, start)):
        return False
    returnable = _returnable(position.variant, position.foundations)
    if not _could_uncover(position.variant, start, goals, returnable):
        return True
    return _search_fails(position.variant, start, goals, returnable, limit)


def _within_reach(variant: Variant, view: _View) -> Iterable[Card]:
    return draws_to(view.waste, view.stock, variant.draw) if variant.has_stock else ()


@cache
def _landers(variant: Variant) -> dict[Card, tuple[Card, ...]]:
    return {card: variant.landers(card) for card in DECK}


def _returnable(variant: Variant, foundations: tuple[int, ...]) -> frozenset[Card]:
    """The cards at home on which another card may yet need to land; see docs/solver.md."""
    if variant.same_suit:
        return frozenset()
    clubs, diamonds, hearts, spades = foundations
    black, red = min(clubs, spades), min(diamonds, hearts)
    retired_black, retired_red = min(red + 1, black + 2), min(black + 1, red + 2)
    retired = (retired_black, retired_red, retired_red, retired_black)
    return frozenset(
        Card(rank, suit)
        for suit, low, top in zip(SUITS, retired, foundations, strict=True)
        for rank in range(low + 1, top + 1)
    )


def _could_uncover(variant: Variant, view: _View, goals: Set[Card], returnable: Set[Card]) -> bool:
    """Whether one of `goals` could be uncovered, were nothing ever covered again."""
    if len(view.cells) < variant.cells:
        return True
    # What each card that has not moved yet lies on. None is the ground.
    under: dict[Card, Card | None] = {}
    for column in view.columns:
        under.update(zip(column, (None, *column), strict=False))
    clear: list[Card | None] = [column[-1] for column in view.columns]
    clear += [None] * (len(view.columns) < 7)
    landers, reach = _landers(variant), set(_within_reach(variant, view))
    known = 0
    while known < len(clear):
        known = len(clear)
        for base in clear:
            for card in landers[base] if base else KINGS:
                if card in view.cells:
                    return True
                if card in under and not _carries(under, card, base):
                    if under[card] in goals:
                        return True
                    clear.append(under.pop(card))
                elif card in returnable and card not in clear:
                    clear.append(card)
                elif card in reach and card not in clear:
                    # Taking one card may bring any other within reach.
                    reach.update(view.waste, view.stock)
                    if not goals.isdisjoint(reach):
                        return True
                    clear.append(card)
    return False


def _carries(under: dict[Card, Card | None], card: Card, base: Card | None) -> bool:
    while base and base != card:
        base = under.get(base)
    return base == card


def _search_fails(
    variant: Variant, start: _View, goals: Set[Card], returnable: Set[Card], limit: int
) -> bool:
    """Whether a breadth-first search sees every reachable position, and no goal uncovered."""
    seen = {start}
    queue = [start]
    for view in queue:
        for uncovered, after in _moves(variant, view, returnable):
            if uncovered in goals or not goals.isdisjoint(_within_reach(variant, after)):
                # After a card has come back, a goal may have to wait. Saying no is always safe.
                return False
            if after not in seen:
                if len(seen) >= limit:
                    return False
                seen.add(after)
                queue.append(after)
    return True


def _moves(
    variant: Variant, view: _View, returnable: Set[Card]
) -> Iterator[tuple[Card | None, _View]]:
    """For each move, the card that it uncovers and the view after it."""
    columns, cells, foundations, waste, stock = view
    places = {card: column for column in columns for card in column}
    landers, reach = _landers(variant), _within_reach(variant, view)
    for target in (*columns, ()) if len(columns) < 7 else columns:
        for card in landers[target[-1]] if target else KINGS:
            if source := places.get(card):
                if source is not target:
                    depth = source.index(card)
                    rest = source[:depth]
                    moved = (columns - {source, target} | {rest, target + source[depth:]}) - {()}
                    yield rest[-1] if rest else None, view._replace(columns=moved)
            elif card in cells:
                moved = columns - {target} | {(*target, card)}
                yield None, view._replace(columns=moved, cells=cells - {card})
            elif card in returnable and card.rank == foundations[SUITS.index(card.suit)]:
                moved = columns - {target} | {(*target, card)}
                lower = _with_top(foundations, card.suit, card.rank - 1)
                yield None, view._replace(columns=moved, foundations=lower)
            elif card in reach:
                moved, row = columns - {target} | {(*target, card)}, waste + stock
                place = row.index(card)
                yield None, view._replace(columns=moved, waste=row[:place], stock=row[place + 1 :])
    yield from _departures(variant, view)


def _departures(variant: Variant, view: _View) -> Iterator[tuple[Card | None, _View]]:
    """Moves to a cell, and moves home of cards that were taken back."""
    columns, cells, foundations, *_ = view
    for column in columns:
        card, rest = column[-1], column[:-1]
        goes_home = card.rank == foundations[SUITS.index(card.suit)] + 1
        if goes_home or len(cells) < variant.cells:
            left = (columns - {column} | {rest}) - {()}
            uncovered = rest[-1] if rest else None
            if goes_home:
                higher = _with_top(foundations, card.suit, card.rank)
                yield uncovered, view._replace(columns=left, foundations=higher)
            if len(cells) < variant.cells:
                yield uncovered, view._replace(columns=left, cells=cells | {card})
    for card in cells:
        if card.rank == foundations[SUITS.index(card.suit)] + 1:
            higher = _with_top(foundations, card.suit, card.rank)
            yield None, view._replace(cells=cells - {card}, foundations=higher)


def _with_top(foundations: tuple[int, ...], suit: str, rank: int) -> tuple[int, ...]:
    index = SUITS.index(suit)
    return (*foundations[:index], rank, *foundations[index + 1 :])
