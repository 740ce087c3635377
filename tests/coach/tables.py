"""Positions and games for the coach's tests."""

from dataclasses import replace
from functools import cache
from itertools import accumulate

import pytest

from games.coach import play_out
from games.rules import Position, Visible, deal
from games.rules.position import Column
from tests.variants import FAMILY

every_relative = pytest.mark.parametrize("variant", FAMILY)


def hidden(position):
    return sum(len(column.down) for column in position.columns)


def shuffled(position, chance, keeping=frozenset()):
    """With its face-down cards in another order, but for those in `keeping`."""
    cards = [card for column in position.columns for card in column.down if card not in keeping]
    chance.shuffle(cards)
    columns = (
        Column(tuple(card if card in keeping else cards.pop() for card in down), up)
        for down, up in position.columns
    )
    return replace(position, columns=tuple(columns))


def along(position, moves):
    return list(accumulate(moves, Position.play, initial=position))


def seen(position, moves):
    return [Visible.of(each) for each in along(position, moves)]


@cache
def played(variant, number, level):
    start = deal(variant, number)
    return start, play_out(start, level, seed=0)
