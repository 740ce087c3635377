import random
from dataclasses import replace

import pytest

from games.rules import Visible, deal, read_record
from games.rules.position import Column
from games.rules.variants import VARIANTS
from games.solver.stuck import is_stuck
from tests.solver.plain_search import CASES, can_reach, small_position


def layout(columns, home, variant="yukon", cells=None):
    text = f"variant: {variant}\ncolumns: {columns}\nhome: {home}"
    return read_record(text + (f"\ncells: {cells}" if cells else "")).start


def face_down(position):
    return [card for column in position.columns for card in column.down]


def has_way_forward(start):
    def is_ahead(position):
        pairs = zip(position.foundations, start.foundations, strict=True)
        turned = len(Visible.of(position).unseen) < len(Visible.of(start).unseen)
        return turned or any(now > before for now, before in pairs)

    return can_reach(start, is_ahead)


def late_positions(variant, games):
    """Where random play ends up, which is often close to stuck."""
    chance = random.Random(variant)
    for number in range(1, games + 1):
        position = deal(variant, number)
        for _ in range(chance.randrange(10, 60)):
            if moves := position.legal_moves():
                position = position.play(chance.choice(moves))
        yield position


@pytest.mark.parametrize("variant", VARIANTS)
def test_stuck_agrees_with_a_plain_search(variant):
    chance = random.Random(variant)
    small = [small_position(variant, chance) for _ in range(CASES)]
    answers = set()
    for position in (*small, *late_positions(variant, CASES // 2)):
        if (forward := has_way_forward(position)) is not None:
            assert is_stuck(position, limit=10_000) == (not forward), position
            answers.add(forward)
    assert answers == {True, False}


@pytest.mark.parametrize("variant", VARIANTS)
def test_shuffling_the_face_down_cards_never_changes_the_answer(variant):
    chance = random.Random(1)
    for position in late_positions(variant, 30):
        cards = face_down(position)
        chance.shuffle(cards)
        columns = [Column(tuple(cards.pop() for _ in down), up) for down, up in position.columns]
        shuffled = replace(position, columns=tuple(columns))
        for limit in (2, 5, 1000):
            assert is_stuck(shuffled, limit) == is_stuck(position, limit)


def test_a_card_taken_back_from_a_foundation_is_a_way_forward():
    columns = "KH JH QH / - / - / - / - / - / -"
    assert not is_stuck(layout(columns, "KC KD TH KS"))
    assert is_stuck(layout(columns, "KC KD TH KS", "russian"))


def test_a_free_cell_is_a_way_forward():
    columns, home = "<KC> <KD> <KH> <KS> <QC> <QD> <9H> <TH> JH" + " / -" * 6, "JC JD 8H JS"
    assert is_stuck(layout(columns.replace("<QD>", "<QD> <QS> <QH>"), home, "yukon"))
    assert not is_stuck(layout(columns.replace("<QD>", "<QD> <QS>"), home, "cells", "QH -"))


def test_a_proof_that_needs_more_positions_than_the_limit_is_not_claimed():
    columns = (
        "KC 6D 3D 4D / <4C> KH 5C 6C 7C 8C / <5H> <AH> 6S TC 3S 4S / "
        "<QC> <7S> <2S> 7D TS JH 4H 2H 3H 8S / <5D> <2C> KD / <2D> <QH> <JS> <9C> 6H / "
        "<7H> <9S> <5S> <3C> <JC> <TH> 9H QS 8H 8D 9D TD KS QD JD"
    )
    position = layout(columns, "AC AD AS", "alaska")
    assert is_stuck(position)
    assert not is_stuck(position, limit=1)


def test_a_won_game_is_not_stuck():
    assert not is_stuck(layout("- / - / - / - / - / - / -", "KC KD KH KS"))
