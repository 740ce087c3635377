"""The coach with a stock."""

from functools import cache

import pytest

from games.coach import PLAYER_LEVELS, advise, judge, play_out, review
from games.rules import Visible, deal
from games.rules.moves import DRAW
from tests.coach.tables import along, seen
from tests.rules.games import with_hidden_cards_shuffled
from tests.variants import WITH_STOCK

every_variant = pytest.mark.parametrize("variant", WITH_STOCK)
EASY_DEAL = 3


def unseen(position):
    return len(Visible.of(position).unseen)


@cache
def stretches(variant):
    """Each position of the coach's game at which it was asked, and its line."""
    position, met = deal(variant, EASY_DEAL), []
    while line := advise(Visible.of(position)).moves:
        met.append((position, line))
        position = along(position, line)[-1]
    assert position.won
    return met


@every_variant
def test_each_line_ends_with_the_first_move_that_shows_a_new_card(variant):
    for position, line in stretches(variant)[:-1]:
        *before, after = map(unseen, along(position, line))
        assert set(before) == {unseen(position)} != {after}


@every_variant
@pytest.mark.parametrize("level", [min(PLAYER_LEVELS), max(PLAYER_LEVELS)])
def test_a_players_moves_do_not_depend_on_cards_that_it_has_not_seen(variant, level):
    start = deal(variant, 1)
    twin = with_hidden_cards_shuffled(start, 0)
    moves, others = (play_out(position, level, 0) for position in (start, twin))
    blind = next(n for n, position in enumerate(along(start, moves)) if unseen(position) < 45)
    assert moves[:blind] == others[:blind]


@every_variant
def test_a_review_finds_luck_in_draws_and_rates_the_weakest_player_below_the_coach(variant):
    start, reviews = deal(variant, EASY_DEAL), []
    best = [move for _, line in stretches(variant) for move in line]
    for moves in (play_out(start, 1, 0), best):
        reviews.append(answer := review(seen(start, moves), moves))
        assert any(each.luck for each in answer.decisions if each.played[-1:] == (DRAW,))
    assert reviews[0].accuracy < reviews[1].accuracy
    assert reviews[1].mistakes == ()


def test_a_draw_of_new_cards_finishes_a_line():
    assert judge(Visible.of(deal("klondike3", 4)), [DRAW]).finished
