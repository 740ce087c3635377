"""The coach on the site: its hints, its win chance and its review."""

import re

import pytest

from games import coach
from games.engines.pool import OFF
from games.help.coach_review import Turn
from games.help.models import CoachReview, Mistake, Review
from games.play.models import Game
from games.play.starting import mark_hindsight
from games.rules import Visible, deal
from games.rules.packing import unpack
from games.supply.models import ProvedDeal
from tests.golden import BLUNDER, DEAL, LINE
from tests.help.reviewed import play_it
from tests.people import attribute, notice, text


def ask(person, question):
    return person.post(f"{person.address}/{question}")


def figures(page):
    words = text(page).replace("−", "-")
    pattern = r"Luck ([-+]?\d+) Play ([-+]?\d+).* began at (\d+)%"
    return [int(number) for number in re.search(pattern, words).groups()]


def test_the_hint_button_asks_the_coach_and_counts_as_help(ada, solver):
    page = ada.open(DEAL)
    assert f"{ada.address}/coach" in attribute(page, "action")
    line = coach.advise(table := Visible.of(deal("yukon", 743))).moves
    answer = ask(ada, "coach")
    assert attribute(answer, "data-move") == [str(line[0])]
    assert coach.explain(table, line) in text(answer)
    assert (solver, ada.game.assisted) == ([coach.advise], True)


def test_a_hint_that_sees_no_way_forward_is_not_help(ada, solver):
    ada.open_layout("variant: russian\nKH JH QH / - / - / - / - / - / -\nhome: KC KD TH KS")
    assert "no way forward" in text(ask(ada, "coach"))
    assert not ada.game.assisted


def test_the_win_chance_says_which_deals_it_is_about_and_is_help_once_play_begins(ada, solver):
    ada.open(DEAL)
    assert "on a random deal" in text(ask(ada, "chance"))
    assert not Game.objects.exists()
    ProvedDeal.objects.create(variant="yukon", number="743", grade="easy")
    ada.play("AD-F")
    assert re.search(r"Win chance \d+% on a winnable deal", text(ask(ada, "chance")))
    assert ada.game.assisted


@pytest.mark.parametrize("question", ["coach", "chance"])
def test_the_coach_is_off_on_a_sealed_deal(ada, solver, question):
    assert 'id="chance"' not in ada.start_daily().text
    assert "unsealed" in notice(ask(ada, question))
    assert solver == []


def test_a_review_adds_up_and_its_worst_mistake_can_be_tried_again(ada, ben, solver):
    page = play_it(ada, prefix=lambda moves: f"{moves.split()[0]} undo")
    assert sum(figures(page)) == 0
    worst, game = Mistake.objects.first(), ada.game
    assert attribute(page, "data-frame")[0] == str(worst.frame)
    assert game.history.get(number=worst.frame).position == worst.position
    assert game.history.get(number=worst.frame + 1).entry == worst.played.split()[0]
    assert f"Move {worst.frame + 1} cost" in text(page)
    assert worst.reason in text(ben.get(ada.address))
    assert ada.submit(f"{ada.address}/review").redirect_chain[0][0].endswith(f"?move={worst.frame}")
    assert CoachReview.objects.count() == 1

    ada.submit(f"{ada.address}/retry", mistake=worst.pk)
    assert (ada.game.step.position, ada.game.assisted) == (unpack("yukon", worst.position), True)
    assert ben.submit(f"/game/{game.public_id}/retry", mistake="0").status_code == 404


def test_a_won_game_is_reviewed_too(ada, solver):
    ada.open(DEAL)
    ada.play(LINE)
    page = ask(ada, "review")
    assert (sum(figures(page)), "every card face up" in text(page)) == (100, False)


def test_a_game_with_no_move_has_a_review_and_no_pool_says_so(ada, request):
    ada.open(DEAL)
    ada.play("resign")
    assert OFF in text(ask(ada, "review"))
    request.getfixturevalue("solver")
    assert "Stopping cost" in text(ask(ada, "review"))


@pytest.mark.parametrize("faulted", [False, True])
def test_a_losing_move_that_could_not_be_known_is_called_so(ada, faulted):
    number, moves = BLUNDER
    ada.open(f"/yukon/{number}")
    ada.play(f"{moves} resign")
    mark_hindsight(ada.game)
    Review.objects.create(game=ada.game, last_winnable=2, first_lost=3)
    turns = [Turn(0, 0.5, 0.1, 0, not faulted), Turn(2, 0.4, 0.4, 0, faulted)]
    CoachReview.objects.create(game=ada.game, proved=False, turns=turns)
    assert ("could not have been known" in text(ada.get(ada.address))) is not faulted


def test_the_profile_reviews_recent_games_one_by_one_and_charts_their_accuracy(ada, ben, solver):
    for count in (6, 9, 2):
        ada.open(DEAL)
        ada.play(f"{' '.join(LINE.split()[:count])} resign")
    assert "/accuracy" not in ben.get(ada.player.get_absolute_url()).text
    page = ada.get("/games")
    while waiting := re.search(r'name="game" value="(\w+)"', page.text):
        page = ada.post("/accuracy", variant="yukon", game=waiting[1])
    shares = CoachReview.objects.values_list("accuracy", flat=True)
    assert f"Accuracy: {round(50 * sum(shares))}%" in text(ada.get("/games"))
    assert (len(shares), page.text.count("<circle")) == (2, 2)
