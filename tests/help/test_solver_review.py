import re

import pytest

from games.engines import jobs
from games.engines.jobs import find_turning_point
from games.rules import read_record
from games.solver import Solution, Verdict, solve
from tests.golden import BLUNDER, HOPELESS
from tests.people import attribute, replayed, text


def reviewed(person, path, moves):
    person.open(path)
    person.play(f"{moves} resign")
    return person.post(f"{person.address}/review")


@pytest.fixture
def blundered(ada, solver):
    number, moves = BLUNDER
    return reviewed(ada, f"/yukon/{number}", f"AD-F undo {moves} AC-F")


def test_the_losing_move_is_named_and_marked_on_the_move_list(ada, ben, blundered, solver):
    for page in (blundered, ben.get(ada.address)):
        assert "Move 5, 9♠\ufe0e→1 , lost the game." in text(page)
        assert "This would have kept it" in text(page)
        assert re.findall(r'href="\?move=(\d+)"[^>]* class="losing"', page.text) == ["5"]
    ben.post(f"{ada.address}/review")
    assert len(solver) == 2, "the coach's part and the solver's are each worked out once"


def test_trying_again_starts_an_assisted_game_just_before_the_losing_move(ada, blundered):
    lost = ada.address
    ada.submit(f"{lost}/retry")
    assert ada.address != lost
    assert ada.game.step.position == read_record("deal: 8\nmoves: AD-F JD-3").replay()
    assert (ada.game.assisted, ada.game.score) == (True, 1)
    ada.play("resign")
    assert read_record(ada.get(f"{ada.address}/record").text).start == ada.game.start_position


def test_watching_a_win_follows_the_game_and_then_wins(ada, blundered):
    page = ada.get(f"{ada.address}/win")
    moves = replayed(page)
    assert moves[:4] == ["AD-F", "undo", "AD-F", "JD-3"]
    assert read_record(f"deal: 8\nmoves: {' '.join(moves)}").replay().won


def test_a_deal_that_never_could_be_won_is_called_so(ada, solver):
    assert "could never be won" in text(reviewed(ada, f"/russian/{HOPELESS}", ""))
    assert ada.get(f"{ada.address}/win").status_code == 404


def test_a_game_resigned_too_soon_is_called_so(ada, solver):
    assert "could still be won" in text(reviewed(ada, "/yukon/743", "AD-F"))


def test_the_review_says_where_it_does_not_know(ada, solver, monkeypatch):
    number, moves = BLUNDER
    hard = read_record(f"deal: {number}\nmoves: {moves}").replay()
    monkeypatch.setattr(
        jobs, "solve", lambda p, s: Solution(Verdict.UNKNOWN) if p == hard else solve(p, 30)
    )
    page = reviewed(ada, f"/yukon/{number}", f"{moves} AC-F")
    assert "lost somewhere from move 3 to move 4" in text(page)
    assert attribute(page, "class").count("doubtful") == 2
    assert "Search for longer" in text(page)


def test_a_review_that_ran_out_of_time_can_be_taken_further(ada, solver, monkeypatch):
    number, moves = BLUNDER
    monkeypatch.setattr(jobs, "solve", lambda *_: Solution(Verdict.UNKNOWN))
    assert "could not decide" in text(reviewed(ada, f"/yukon/{number}", moves))
    monkeypatch.setattr(jobs, "solve", solve)
    page = text(ada.post(f"{ada.address}/review"))
    assert ("Move 3, 9♠\ufe0e→1 , lost the game" in page, "Search for longer" in page) == (
        True,
        False,
    )


@pytest.mark.parametrize("first_lost", range(10))
def test_the_search_finds_any_turning_point(monkeypatch, first_lost):
    verdicts = [Verdict.WINNABLE] * first_lost + [Verdict.UNWINNABLE] * (9 - first_lost)
    monkeypatch.setattr(jobs, "solve", lambda verdict, _: Solution(verdict))
    expected = (first_lost - 1 if first_lost else None, first_lost if first_lost < 9 else None)
    assert find_turning_point(verdicts, 60)[:2] == expected


def test_there_is_no_review_during_a_game(ada, solver):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    assert ada.post(f"{ada.address}/review").status_code == 403
    assert solver == []


def test_a_won_game_is_reviewed_by_the_coach_alone(ada, solver):
    ada.open_layout("KH / - / - / - / - / - / -\nhome: KC KD QH KS")
    ada.play("KH-F")
    page = text(ada.post(f"{ada.address}/review"))
    assert ("no clear mistake" in page, "every card face up" in page) == (True, False)
