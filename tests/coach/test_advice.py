import random
from dataclasses import replace
from functools import cache

import pytest

from games.coach import Advice, advise
from games.rules import Move, RulesError, Visible, deal, read_visible
from games.rules.variants import Variant
from tests.coach.tables import along, every_relative, hidden, shuffled
from tests.solver.plain_search import can_reach, can_win, small_position


@cache
def games(variant):
    """For a few deals, each position at which the coach was asked, with its advice."""
    played = []
    for number in range(1, 3):
        position, turns = deal(variant, number), []
        while not turns or turns[-1][1].moves:
            turns.append((position, advise(Visible.of(position))))
            position = along(position, turns[-1][1].moves)[-1]
        played.append(turns)
    return played


@every_relative
def test_shuffling_the_hidden_cards_changes_no_byte_of_any_answer(variant):
    chance = random.Random(variant)
    for position, advice in games(variant)[0][::3]:
        assert repr(advise(Visible.of(shuffled(position, chance)))) == repr(advice)


@every_relative
def test_a_line_is_legal_and_ends_at_its_first_turn_over_or_at_the_win(variant):
    for turns in games(variant):
        for position, advice in turns[:-1]:
            *before, last = along(position, advice.moves)
            assert {hidden(each) for each in before} == {hidden(position)}
            assert hidden(last) == hidden(position) - 1 if hidden(position) else last.won
            assert 0 <= advice.chance <= 1
        last, advice = turns[-1]
        assert advice == Advice(float(last.won))


@pytest.mark.parametrize("variant", ["yukon", "russian"])
def test_knowing_that_the_deal_is_winnable_raises_the_chance_and_keeps_the_line(variant):
    position, advice = games(variant)[0][0]
    proved = advise(Visible.of(position), proved=True)
    assert proved.moves == advice.moves
    assert advice.chance < proved.chance < 1


def test_the_coach_wins_these_games_with_cells():
    assert all(turns[-1][0].won for turns in games("cells"))


@every_relative
def test_it_finds_a_way_forward_exactly_when_a_plain_search_does(variant):
    chance, verdicts = random.Random(variant), []
    for _ in range(120):
        position = small_position(variant, chance)
        if start := hidden(position):
            verdict = can_reach(position, lambda later, start=start: hidden(later) < start)
        else:
            verdict = can_win(position)
        if verdict is not None:
            verdicts.append(verdict)
            assert bool(advise(Visible.of(position)).moves) == verdict, position
    assert set(verdicts) == {True, False}


def test_a_sure_win_and_an_even_guess_are_called_so():
    sure = read_visible("columns: ?? ?? JH / - / - / - / - / - / -\nhome: KC KD TH KS")
    assert advise(sure) == Advice(pytest.approx(1, abs=0.01), (Move.parse("JH-F"),))
    # One of the two hidden cards is the King that the Queen needs, to get off the Jack.
    table = "columns: ?? JD QD / ?? KC / - / - / - / - / -\nhome: QC TD KH QS"
    assert advise(read_visible(table, "russian")).chance == pytest.approx(0.5, abs=0.01)


def test_a_variant_that_it_has_not_learnt_is_refused():
    table = replace(Visible.of(deal("yukon", 1)), variant=Variant("moosehide", "Moosehide"))
    with pytest.raises(RulesError, match="has not learnt Moosehide"):
        advise(table)
