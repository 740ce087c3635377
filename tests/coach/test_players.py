import random
from itertools import pairwise

import pytest

from games.coach import PLAYER_LEVELS, play_out
from games.coach.players import Player
from games.rules import RulesError, Visible, deal
from tests.coach.tables import along, every_relative, played, shuffled

every_level = pytest.mark.parametrize("level", PLAYER_LEVELS)


@every_relative
@every_level
def test_a_players_game_is_legal_and_never_comes_back_to_a_position(variant, level):
    positions = along(*played(variant, 2, level))
    assert 1 < len(set(positions)) == len(positions) < 200


@every_level
def test_shuffling_the_cards_that_never_turned_changes_no_move(level):
    start, moves = played("russian", 2, level)
    unseen = set(Visible.of(along(start, moves)[-1]).unseen)
    other = shuffled(start, random.Random(1), keeping=set(Visible.of(start).unseen) - unseen)
    assert other != start
    assert play_out(other, level, seed=0) == moves


def test_another_seed_gives_another_game():
    start, moves = played("yukon", 2, level=2)
    assert play_out(start, 2, seed="other") != moves


def test_each_of_the_quick_levels_wins_more_than_the_one_before():
    deals = [deal("yukon", number) for number in range(1, 81)]
    wins = [sum(map(Player(deals[0].variant, level, 0).wins, deals)) for level in (1, 2, 3, 4)]
    assert all(fewer < more for fewer, more in pairwise(wins))


def test_a_game_that_is_not_written_down_ends_the_same():
    deals = [deal("yukon", number) for number in range(1, 9)]
    results = [along(start, play_out(start, 4, 0))[-1].won for start in deals]
    assert [Player(start.variant, 4, 0).wins(start) for start in deals] == results
    assert set(results) == {True, False}


def test_an_unknown_level_is_refused():
    with pytest.raises(RulesError, match="from 1 to 5, not 6"):
        play_out(deal("yukon", 1), 6, 0)
