import pickle
import random
from functools import cache

import pytest

from games.coach import advise, judge, review
from games.rules import Move, RulesError, Visible, deal, read_record
from tests.coach.tables import along, every_relative, hidden, played, seen, shuffled


@cache
def reviewed(variant):
    start, moves = played(variant, 4, level=1)
    return start, moves, review(seen(start, moves), moves, proved=True)


def review_of(text, moves):
    moves = tuple(map(Move.parse, moves.split()))
    return review(seen(read_record(text).replay(), moves), moves)


@every_relative
def test_no_decision_costs_more_than_the_chance_that_it_had(variant):
    start, moves, answer = reviewed(variant)
    assert all(0 <= each.cost <= each.chance <= 1 for each in answer.decisions)
    assert answer.won == along(start, moves)[-1].won
    assert pickle.loads(pickle.dumps(answer)) == answer


@every_relative
def test_the_decisions_split_the_game_at_its_turn_overs(variant):
    start, moves, answer = reviewed(variant)
    positions = along(start, moves)
    assert sum((decision.played for decision in answer.decisions), ()) == moves
    for turned, decision in enumerate(each for each in answer.decisions if each.played):
        assert hidden(positions[decision.first]) == hidden(start) - turned
        assert moves[decision.first :][: len(decision.played)] == decision.played


@every_relative
def test_mistakes_come_costliest_first_and_are_judged_the_same_when_tried_again(variant):
    start, moves, answer = reviewed(variant)
    tables = seen(start, moves)
    confirmed = [decision.cost for decision in answer.decisions if decision.mistake]
    assert [mistake.cost for mistake in answer.mistakes] == sorted(confirmed, reverse=True)[:3]
    assert answer.mistakes
    for mistake in answer.mistakes:
        assert mistake.played == moves[mistake.at :][: len(mistake.played)]
        assert mistake.played[:1] != mistake.best[:1]
        assert not judge(tables[mistake.at], mistake.played, proved=True).accepted
        assert judge(tables[mistake.at], mistake.best, proved=True).accepted


def test_shuffling_the_cards_that_never_turned_changes_no_byte_of_a_review():
    start, moves, answer = reviewed("yukon")
    turned = set(Visible.of(start).unseen) - set(seen(start, moves)[-1].unseen)
    other = shuffled(start, random.Random(1), keeping=turned)
    assert other != start
    assert repr(review(seen(other, moves), moves, proved=True)) == repr(answer)


def test_the_cards_that_turn_later_change_nothing_but_luck():
    start, moves, answer = reviewed("yukon")
    moves = moves[: answer.decisions[1].first]
    one, other = (
        review(seen(position, moves), moves).decisions[0]
        for position in (start, shuffled(start, random.Random(2)))
    )
    assert (one.chance, one.cost, one.best) == (other.chance, other.cost, other.best)
    assert one.luck != other.luck


def test_the_coachs_own_game_has_no_mistakes_and_beats_a_weak_players_accuracy():
    start, _, weak = reviewed("russian")
    position, moves = start, ()
    while line := advise(Visible.of(position)).moves:
        position, moves = along(position, line)[-1], moves + line
    answer = review(seen(start, moves), moves)
    assert (answer.mistakes, answer.cost) == ((), pytest.approx(0, abs=0.01))
    assert answer.accuracy > 0.98 > weak.accuracy


def test_a_won_game_is_reviewed_too():
    start, moves = played("cells", 2, level=4)
    answer = review(seen(start, moves), moves)
    assert answer.won
    assert (answer.decisions[-1].chance, answer.decisions[-1].cost) == (1, 0)


def test_a_guess_that_fails_is_bad_luck_and_no_mistake():
    table = "variant: russian\ncolumns: <KD> JD QD / <KS> KC / - / - / - / - / -\nhome: QC TD KH QS"
    answer = review_of(table, "KC-F KS-F")
    assert (answer.start, answer.luck, answer.cost) == pytest.approx((0.5, -0.5, 0), abs=0.01)
    assert not answer.decisions[0].mistake


def test_with_nothing_hidden_the_mistake_is_the_very_move_that_lost():
    table = "variant: alaska\ncolumns: KH / JH / QH / QS / KS / - / -\nhome: KC KD TH JS"
    (mistake,) = review_of(table, "QS-F KH-3 QH-2 KS-F").mistakes
    assert (mistake.at, mistake.cost) == (4, 1)


def test_stopping_costs_the_chance_that_was_left():
    (mistake,) = review([Visible.of(deal("yukon", 1))], []).mistakes
    assert (mistake.at, mistake.played, mistake.cost) == (0, (), mistake.chance)


def test_a_game_with_nothing_at_stake_has_no_accuracy():
    table = "variant: russian\ncolumns: <TH> <KH> JH QH / - / - / - / - / - / -\nhome: KC KD 9H KS"
    assert review_of(table, "").accuracy is None


def test_tables_that_do_not_follow_from_the_moves_are_refused():
    start, moves = played("yukon", 4, level=1)
    tables = seen(start, moves)
    with pytest.raises(RulesError, match="2 moves need 3 tables, not 2"):
        review(tables[:2], moves[:2])
    with pytest.raises(RulesError, match=f"Move 1, {moves[0]}, does not lead"):
        review([tables[0], tables[2]], moves[:1])


def test_stopping_takes_its_own_cost_and_a_harmless_move_before_it_is_not_blamed():
    answer = review_of("deal: 2", "7C-1")
    assert [(mistake.at, mistake.played) for mistake in answer.mistakes] == [(1, ())]
    assert answer.decisions[0].cost < 0.03
