from games.rules import Visible, read_record, read_visible
from tests.rules.games import random_positions, with_hidden_cards_shuffled


def test_what_is_visible_does_not_depend_on_where_the_face_down_cards_lie():
    for seed, position in enumerate(list(random_positions(3, "cells"))[::10]):
        twin = with_hidden_cards_shuffled(position, seed)
        assert len({Visible.of(position), Visible.of(twin)}) == 1
        hidden = [card for column in position.columns for card in column.down]
        assert sorted(Visible.of(position).unseen) == sorted(hidden)


def test_a_record_is_seen_where_it_ends():
    text = "deal: 1\nmoves: 5C-7"
    assert read_visible(text) == Visible.of(read_record(text).replay())
