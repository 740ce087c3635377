"""Seeded random play, for property tests."""

import random
from dataclasses import replace

from games.rules import deal
from games.rules.position import Column
from games.rules.variants import VARIANTS


def random_positions(seed, variant=None, length=120):
    """The positions of one game that sends cards home when it can, and sometimes takes one back."""
    chance = random.Random(seed)
    position = deal(variant or chance.choice(list(VARIANTS)), chance.randrange(1, 10**6))
    for _ in range(length):
        yield position
        moves = position.legal_moves()
        if not moves:
            return
        home = [move for move in moves if move.to == "F"]
        position = position.play(chance.choice(home if home and chance.random() < 0.7 else moves))


def with_hidden_cards_shuffled(position, seed):
    hidden = [card for column in position.columns for card in column.down]
    hidden += position.stock[position.seen :]
    random.Random(seed).shuffle(hidden)
    columns = tuple(Column(tuple(hidden.pop() for _ in down), up) for down, up in position.columns)
    return replace(position, columns=columns, stock=(*position.stock[: position.seen], *hidden))
