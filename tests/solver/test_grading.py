import random
from dataclasses import replace

import numpy as np
import pytest

from games.rules import deal
from games.rules.position import Column
from games.rules.variants import VARIANTS
from games.solver import Grade, grade
from games.solver.encoding import encode
from games.solver.grading import THRESHOLDS, simulated_wins
from games.solver.kernel.compiling import entry
from games.solver.kernel.moves import MAX_STEPS
from games.solver.kernel.player import choose_step
from games.solver.kernel.state import read_state
from tests.variants import FAMILY


@entry
def first_step(table, luck, steps):
    return choose_step(table, read_state(table.start), luck, steps)


def with_hidden_cards_shuffled(position, chance):
    cards = [card for column in position.columns for card in column.down]
    chance.shuffle(cards)
    columns = [Column(tuple(cards.pop() for _ in down), up) for down, up in position.columns]
    return replace(position, columns=tuple(columns))


@pytest.mark.parametrize("variant", FAMILY)
def test_the_simulated_player_chooses_without_seeing_face_down_cards(variant):
    chance = random.Random(variant)
    steps = np.empty(MAX_STEPS, np.int64)
    for number in range(1, 9):
        position = deal(variant, number)
        for luck in range(25):
            shuffled = with_hidden_cards_shuffled(position, chance)
            chosen = first_step(encode(position), luck, steps)
            assert first_step(encode(shuffled), luck, steps) == chosen
            if moves := position.legal_moves():
                position = position.play(chance.choice(moves))


def test_a_deal_always_gets_the_same_number_of_wins():
    assert 0 < simulated_wins(deal("yukon", 1)) == simulated_wins(deal("yukon", 1))


def test_a_deal_that_cannot_be_won_is_never_won_and_is_hard():
    assert simulated_wins(deal("yukon", 100314)) == 0
    assert grade(deal("yukon", 100314)) == Grade.HARD


@pytest.mark.parametrize("variant", ["yukon", "cells", "alaska", "klondike", "klondike3"])
def test_a_dozen_deals_hold_all_three_grades(variant):
    assert {grade(deal(variant, number)) for number in range(1, 13)} == set(Grade)


def test_every_variant_has_its_own_thresholds():
    assert THRESHOLDS.keys() == VARIANTS.keys()
