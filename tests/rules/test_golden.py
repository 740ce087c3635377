"""The rules against figures that a separate program worked out. These need no reference folder."""

import pytest

from games.rules import Move, deal, read_record
from games.rules.layouts import format_columns
from tests.golden import GOLDEN, WINS
from tests.variants import FAMILY


def start_of(row):
    number, moves = WINS[row["variant"]]
    played = " ".join(moves.split()[: row["after"]])
    return read_record(f"deal: {number}\nmoves: {played}", row["variant"]).replay()


def name(row):
    return f"{row['variant']} after {row['after']}"


@pytest.mark.parametrize("variant", FAMILY)
def test_a_deal_number_always_gives_the_same_cards(variant):
    for number, columns in GOLDEN["deals"].items():
        assert format_columns(deal(variant, int(number))) == columns


@pytest.mark.parametrize("row", GOLDEN["move_trees"], ids=name)
def test_the_tree_of_legal_moves_has_its_known_size_at_each_depth(row):
    positions = [start_of(row)]
    for count in row["counts"]:
        positions = [each.play(move) for each in positions for move in each.legal_moves()]
        assert len(positions) == count


@pytest.mark.parametrize("row", GOLDEN["playouts"], ids=name)
def test_a_random_game_has_its_known_choices_and_its_known_end(row):
    position = start_of(row)
    for move, choices in zip(row["moves"].split(), row["choices"].split(), strict=True):
        assert len(position.legal_moves()) == int(choices)
        position = position.play(Move.parse(move))
    assert (format_columns(position), position.home) == (row["columns"], row["home"])
