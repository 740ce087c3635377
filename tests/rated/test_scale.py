import pytest

from games.coach import Performance, performance, review
from games.rated.scale import Skill
from games.rules import Visible, deal
from tests.coach.tables import played, seen


def test_the_rating_starts_as_a_plain_mean_and_later_moves_by_a_thirtieth():
    new, old = Skill(), Skill(0.5, games=300)
    assert [each.points for each in (new, new.after(1), new.after(1).after(0))] == [
        1200,
        1653,
        1455,
    ]
    assert old.after(0.8).points - old.points == 17


def test_at_the_coachs_strength_a_score_is_the_result_less_the_luck_of_the_deal_and_the_cards():
    start, moves = played("yukon", 2, level=3)
    tables = seen(start, moves)
    game, answer = performance(tables, moves), review(tables, moves)
    dealt = game.stretches[0][0] - 0.68
    assert Skill(0.68).score(game) == pytest.approx(answer.won - answer.luck - dealt, abs=0.002)


def test_a_game_that_was_lost_by_its_cards_alone_raises_a_weak_players_rating():
    game = Performance(((0.7, 0.7), (0.6, 0.6), (0, 0)), given_up=0)
    assert Skill(0.2).score(game) > 0.2
    assert Skill(0.68).score(game) == pytest.approx(0.68)


@pytest.mark.parametrize("strength", [0, 0.2, 0.9])
def test_resigning_at_once_gains_nothing_on_any_deal(strength):
    skill = Skill(strength)
    for number in range(1, 40):
        assert skill.score(performance([Visible.of(deal("yukon", number))], [])) <= strength


def test_stopping_a_game_that_has_gone_well_gains_nothing_and_finishing_it_does():
    start, moves = played("yukon", 2, level=5)
    skill, tables = Skill(), seen(start, moves)
    for count in range(0, len(moves), 9):
        assert skill.score(performance(tables[: count + 1], moves[:count])) <= skill.strength
    assert skill.score(performance(tables, moves)) > skill.strength


def test_spoiling_the_table_before_resigning_gains_nothing_either():
    game = Performance((*[(0.7, 0.7)] * 15, (0.1, 0)), given_up=0)
    assert Skill(0.2).score(game) == 0.2
