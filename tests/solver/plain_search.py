"""The yardstick: small random positions, and a search that knows nothing but the rules."""

import os
import random
from dataclasses import replace
from functools import cache
from itertools import permutations

from games.rules import Position
from games.rules.cards import DECK, SUITS
from games.rules.moves import CELLS, COLUMNS
from games.rules.position import Column
from games.rules.variants import VARIANTS

# Raise it for a longer hunt after a change to the kernel.
CASES = int(os.environ.get("YUKON_SOLVER_CASES", "150"))
MAX_POSITIONS = 600


def small_position(variant_key, chance):
    """A few high cards, heaped at random, and often unevenly over the suits."""
    variant = VARIANTS[variant_key]
    out = dict.fromkeys(SUITS, 0)
    odds = [chance.random() ** 2 + 0.05 for _ in SUITS]
    for suit in chance.choices(SUITS, odds, k=chance.randint(6, chance.choice((12, 14, 30)))):
        out[suit] = min(out[suit] + 1, 13)
    cards = [card for card in DECK if card.rank > 13 - out[card.suit]]
    chance.shuffle(cards)
    cells = tuple(cards.pop() if chance.random() < 0.8 else None for _ in range(variant.cells))
    talon = (
        [cards.pop() for _ in range(chance.randrange(len(cards) // 2))] if variant.has_stock else []
    )
    piles = [[] for _ in range(7)]
    used = chance.choice((1, 2, 2, 3, 3, 4, 7))
    for card in cards:
        piles[chance.randrange(used)].append(card)
    chance.shuffle(piles)
    foundations = tuple(13 - out[suit] for suit in SUITS)
    if not variant.has_stock:
        return Position(variant, tuple(_column(pile, chance) for pile in piles), foundations, cells)
    drawn = chance.randint(0, len(talon))
    stock, waste = tuple(talon[drawn:]), tuple(talon[:drawn])
    position = Position(variant, _with_runs(variant, piles, chance), foundations, (), stock, waste)
    return replace(position, seen=len(stock))


def _with_runs(variant, piles, chance):
    """Only the last card of each heap is face up, and cards that fit are often moved onto it."""
    columns = [Column(tuple(pile[:-1]), tuple(pile[-1:])) for pile in piles]
    for source, target in permutations(range(7), 2):
        for card in columns[source].down:
            (down, up), left = columns[target], tuple(c for c in columns[source].down if c != card)
            if up and variant.lands_on(card, up[-1]) and chance.random() < 0.6:
                columns[source] = Column(left, columns[source].up)
                columns[target] = Column(down, (*up, card))
    return tuple(columns)


def _column(pile, chance):
    down = chance.randrange(len(pile)) if pile else 0
    return Column(tuple(pile[:down]), tuple(pile[down:]))


def can_reach(start, goal, returns=True):
    """Whether any series of legal moves meets `goal`; None if there are too many to tell."""
    seen, pending = {_unordered(start)}, [start]
    while pending:
        position = pending.pop()
        if goal(position):
            return True
        if len(seen) > MAX_POSITIONS:
            return None
        new = []
        for after in map(position.play, _distinct_moves(position)):
            if (key := _unordered(after)) not in seen and (returns or after.home >= position.home):
                seen.add(key)
                new.append(after)
        pending += sorted(new, key=lambda each: each.progress)
    return False


def can_win(start, returns=True):
    return can_reach(start, lambda position: position.won, returns)


def _distinct_moves(position):
    """One empty column is as good as another, and so is one free cell."""
    empty = [name for name, column in zip(COLUMNS, position.columns, strict=True) if not column.up]
    spare = {*empty[1:], *CELLS[1:] * (not any(position.cells))}
    return [move for move in position.legal_moves() if move.to not in spare]


def _unordered(position):
    return frozenset(position.columns), frozenset(position.cells), position.stock, position.waste


@cache
def judged_positions(variant_key):
    """Seeded small positions, each with whether it can be won."""
    chance = random.Random(variant_key)
    judged = []
    while len(judged) < CASES:
        position = small_position(variant_key, chance)
        if (winnable := can_win(position)) is not None:
            judged.append((position, winnable))
    return judged


@cache
def won_only_by_a_return(variant_key):
    """Seeded small positions that are lost unless a card comes back from a foundation."""
    chance = random.Random(f"{variant_key} returns")
    found = []
    while len(found) < CASES // 15:
        position = small_position(variant_key, chance)
        if can_win(position, returns=False) is False and can_win(position):
            found.append(position)
    return found
