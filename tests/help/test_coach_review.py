"""The coach on the site: its hints, its win chance and its review."""

import re

import pytest

from games import coach
from games.engines.jobs import review_by_coach
from games.engines.pool import OFF
from games.help.coach_review import Turn
from games.help.models import CoachReview, Mistake, Review
from games.help.review_words import luck_in_words, play_in_words
from games.play.models import Game
from games.play.starting import mark_hindsight
from games.rules import Visible, deal
from games.site.templatetags.yukon import percent
from games.supply.models import ProvedDeal
from tests.golden import BLUNDER, DEAL, LINE
from tests.help.reviewed import play_it, puzzle_of_a_mistake
from tests.people import attribute, notice, text


def ask(person, question):
    return person.post(f"{person.address}/{question}")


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
    ada.arrange_deal(DEAL)
    assert "on a random deal" in text(ask(ada, "chance"))
    assert not Game.objects.exists()
    ProvedDeal.objects.create(variant="yukon", number="743", grade="easy")
    ada.play("AD-F")
    assert re.search(r"Win chance \d+% on a winnable deal", text(ask(ada, "chance")))
    assert ada.game.assisted


@pytest.mark.parametrize("question", ["coach", "chance"])
def test_the_coach_is_off_on_a_sealed_deal(ada, solver, question):
    assert 'id="chance"' not in ada.start_daily().text
    assert "may still play" in notice(ask(ada, question))
    assert solver == []


def test_a_review_names_its_worst_mistake_by_the_games_own_moves(ada, ben, solver):
    play_it(ada, prefix=lambda moves: f"{moves.split()[0]} undo")
    page = ada.get(ada.address)
    worst, game = Mistake.objects.first(), ada.game
    assert attribute(page, "data-frame")[0] == str(worst.frame)
    assert game.history.get(number=worst.frame).position == worst.position
    assert game.history.get(number=worst.frame + 1).entry == worst.played.split()[0]
    assert f"Move {worst.frame + 1} cost" in text(page)
    assert worst.reason in text(ben.get(ada.address))
    assert f"Move {worst.frame + 1} was the costliest" in text(page)
    [opens_at] = attribute(page, "data-opens-at")
    assert ada.submit(f"{ada.address}/review").redirect_chain[0][0].endswith(f"?move={opens_at}")
    assert ben.submit(f"/game/{game.public_id}/retry", mistake="0").status_code == 404


def test_a_won_game_is_reviewed_too(ada, solver):
    ada.arrange_deal(DEAL)
    ada.play(LINE)
    page = ask(ada, "review")
    assert ("It began at" in text(page), "every card face up" in text(page)) == (True, False)


def test_a_game_with_no_move_has_a_review_and_no_pool_says_so(ada, request):
    ada.arrange_deal(DEAL)
    ada.play("resign")
    assert OFF in text(ask(ada, "review"))
    request.getfixturevalue("solver")
    said = text(ask(ada, "review"))
    assert "Luck played no part. There was no clear mistake, but play stopped with a win" in said
    assert "Stopping cost" in said


@pytest.mark.parametrize(
    ("swings", "words"),
    [
        ([0.5, 0.6], "were very lucky"),
        ([0.3, -0.1], "were a little lucky"),
        ([-0.3, -0.2], "were very unlucky"),
        ([-0.1], "were a little unlucky"),
        ([0.3, -0.35], "evened out"),
        ([0.03, 0.02], "made little difference"),
        ([0, 0], "played no part"),
    ],
)
def test_luck_is_put_in_words(swings, words):
    review = CoachReview(turns=[Turn(0, 0.5, 0, luck, False) for luck in swings])
    assert words in luck_in_words(review)


@pytest.mark.parametrize(
    ("costs", "words"),
    [
        ([0, 0.01, 0], "There was no clear mistake in the play."),
        ([0.06, 0.06, 0], "There was no clear mistake, but small slips added up."),
        ([0, 0, 0.6], "There was no clear mistake, but play stopped with a win chance of 60%."),
        ([0, 0.2, 0.6], "Play stopped with a win chance of 60%, which cost more than any move."),
        ([0.5, 0.2, 0], "Move 1 was the costliest: it cut the win chance from 60% to 10%."),
    ],
)
def test_play_is_put_in_words_and_stopping_is_not_called_a_mistake(ada, costs, words):
    ada.arrange_deal(DEAL)
    ada.play("AD-F 9S-2 resign")
    turns = [Turn(n, 0.6, cost, 0, cost > 0.1) for n, cost in enumerate(costs)]
    review = CoachReview.objects.create(game=ada.game, proved=False, turns=turns)
    for n, _, cost, _, _ in (turn for turn in turns if turn.mistake):
        played = ["AD-F", "9S-2", ""][n]
        review.mistakes.create(frame=n, moves_before=n, played=played, chance=0.6, cost=cost)
    assert words in play_in_words(review)


def test_a_mistake_costs_the_difference_of_the_chances_that_are_shown():
    mistake = Mistake(chance=0.656, cost=0.283)
    shown = percent(mistake.chance), percent(mistake.chance_after), mistake.points
    assert shown == ("66%", "37%", 29)


def test_an_earlier_editions_review_opens_and_is_made_again_and_its_puzzles_stay(ada, solver):
    ada.arrange_deal(DEAL)
    ada.play("AD-F resign")
    puzzle = puzzle_of_a_mistake(ada.game)
    page = ada.get(ada.address)
    assert ("Stopping cost 50" in text(page), "in-short" in page.text) == (True, False)
    assert "submit, load, every 5s" in attribute(page, "hx-trigger")

    page = ada.post(f"{ada.address}/review", part="coach")
    assert "in-short" in page.text
    assert attribute(page, "data-frame") == ["1"], "the mistake at 0 was not found again"
    assert ada.get(puzzle.get_absolute_url()).status_code == 200

    rows = list(Mistake.objects.values())
    CoachReview.objects.update(edition=coach.EDITION - 1)
    for _ in range(2):
        ada.post(f"{ada.address}/review", part="coach")
    assert (list(Mistake.objects.values()), solver.count(review_by_coach)) == (rows, 2)


@pytest.mark.parametrize("faulted", [False, True])
def test_a_losing_move_that_could_not_be_known_is_called_so(ada, faulted):
    number, moves = BLUNDER
    ada.arrange_deal(f"/yukon/{number}")
    ada.play(f"{moves} resign")
    mark_hindsight(ada.game)
    Review.objects.create(game=ada.game, last_winnable=2, first_lost=3)
    turns = [Turn(0, 0.5, 0.1, 0, not faulted), Turn(2, 0.4, 0.4, 0, faulted)]
    CoachReview.objects.create(game=ada.game, proved=False, turns=turns)
    assert ("could not have been known" in text(ada.get(ada.address))) is not faulted


def test_the_profile_reviews_recent_games_and_charts_their_accuracy(ada, ben, solver):
    for count in (6, 9, 2):
        ada.arrange_deal(DEAL)
        ada.play(f"{' '.join(LINE.split()[:count])} resign")
    assert "/accuracy" not in ben.get(ada.player.get_absolute_url()).text
    assert "/accuracy" in attribute(ada.get("/games"), "hx-post")
    page = ada.post("/accuracy", variant="yukon")
    assert "/accuracy" not in page.text
    shares = CoachReview.objects.values_list("accuracy", flat=True)
    assert f"Accuracy: {round(50 * sum(shares))}%" in text(ada.get("/games"))
    assert (len(shares), page.text.count("<circle")) == (2, 2)
