"""What earns each milestone, and what does not."""

import pytest

from games.clubs.models import Line, Week, Win
from games.daily.models import Attempt
from games.daily.striking import set_listed
from games.help.models import CoachReview, WaitingReview
from games.play.models import Deal, Game
from games.players.bans import set_banned
from games.supply.models import ProvedDeal
from tests.clubs.founding import found_club, result
from tests.daily.days import opening
from tests.golden import LINE
from tests.milestones.records import reached, stored_win
from tests.people import Person, attribute
from tests.variants import FAMILY


@pytest.fixture
def cy(db, clock):
    return Person("Cy")


def test_help_a_later_start_and_ones_own_layout_earn_nothing(cy):
    stored_win(cy.player, 1, assisted=True, entry="AD-F")
    stored_win(cy.player, 2, start="later")
    stored_win(cy.player, 3, status="resigned", score=51)
    Deal.objects.filter(games=stored_win(cy.player, 4)).update(number="")
    assert reached(cy) == {}


def test_wins_are_counted_by_deal_and_dated_by_the_game_that_made_the_number(cy):
    wins = [stored_win(cy.player, number, days_ago=200 - number) for number in range(1, 100)]
    stored_win(cy.player, 1)
    assert reached(cy) == {"first_win": wins[0], "ten_wins": wins[9]}
    last = stored_win(cy.player, 100)
    assert reached(cy)["hundred_wins"] == last


def test_six_variants_and_a_hard_deal(cy):
    ProvedDeal.objects.create(variant="yukon", number="1", grade="medium")
    ProvedDeal.objects.create(variant="klondike3", number="1", grade="hard")
    for variant in (*FAMILY, "klondike"):
        stored_win(cy.player, 1, variant, days_ago=1)
    assert reached(cy).keys() == {"first_win"}
    last = stored_win(cy.player, 1, "klondike3")
    assert (reached(cy)["six_variants"], reached(cy)["hard"]) == (last, last)


def test_no_undo_means_that_no_earlier_game_showed_the_cards_either(cy):
    stored_win(cy.player, 1, days_ago=3, status="resigned", score=0, entry="AD-F")
    stored_win(cy.player, 1, days_ago=2, entry="AD-F")
    assert "no_undo" not in reached(cy)
    clean = stored_win(cy.player, 2, days_ago=1, entry="AD-F")
    stored_win(cy.player, 2)
    assert reached(cy)["no_undo"] == clean


def test_a_win_that_may_be_flawless_is_sent_for_review_which_decides(cy):
    CoachReview.objects.create(game=stored_win(cy.player, 1), proved=False, turns=[])
    assert "/milestones/review" not in attribute(cy.get("/games"), "hx-post")
    clean = stored_win(cy.player, 2, entry="AD-F")
    for path in ("/games", f"{clean.get_absolute_url()}/result"):
        assert "/milestones/review" in attribute(cy.get(path), "hx-post")
    cy.post("/milestones/review")
    assert (WaitingReview.objects.get().game, "flawless" in reached(cy)) == (clean, False)
    assert "/milestones/review" not in attribute(cy.get("/games"), "hx-post")

    review = CoachReview.objects.create(game=clean, proved=False, turns=[])
    review.mistakes.create(frame=0, moves_before=0, chance=0.5, cost=0.2)
    assert "flawless" not in reached(cy)
    review.mistakes.update(withdrawn=True)
    assert reached(cy)["flawless"] == clean


def test_a_streak_is_of_one_variant_and_a_strike_breaks_it(cy):
    attempts = [result(cy.player, day, 1) for day in range(1, 31)]
    result(cy.player, 15, 1, variant="russian")
    Game.objects.update(move_count=1)
    assert reached(cy) == {"week": attempts[6].game, "month": attempts[29].game}
    set_listed(Attempt.objects.filter(pk__in=[attempts[2].pk, attempts[14].pk]), listed=False)
    assert reached(cy) == {"week": attempts[9].game}


def test_a_ban_takes_what_a_daily_earned_and_leaves_the_rest(cy, daily):
    cy.arrange_daily()
    cy.play(LINE)
    casual = stored_win(cy.player, 1, days_ago=-1)
    assert reached(cy) == {"first_win": cy.game, "no_undo": cy.game}
    set_banned(cy.player, banned=True)
    assert reached(cy) == {"first_win": casual}


@pytest.mark.parametrize(("bens", "earned"), [(1, True), (0, False), (3, False)])
def test_a_race_is_won_once_it_is_settled_against_someone_who_played(
    running, ada, ben, bens, earned
):
    ada.play(f"{opening(3)} resign")
    assert reached(ada) == {}
    ben.play(f"{opening(bens)} resign")
    assert (reached(ada), reached(ben)) == ({"race": ada.game} if earned else {}, {})


@pytest.mark.parametrize("beaten", [True, False])
def test_the_expert_is_beaten_by_finishing_ahead_of_it(duel, ada, beaten):
    ada.play(LINE if beaten else f"{opening(3)} resign")
    assert ("expert" in reached(ada), "race" in reached(ada)) == (beaten, False)
    ada.arrange(f"{duel}/end")
    assert ("expert" in reached(ada)) == beaten


def test_a_club_of_one_has_no_top(cy):
    other = Person("Di")
    week = Week.objects.create(club=found_club(cy, other), monday="2030-02-04", closed=True)
    Line.objects.create(week=week, player=cy.player, total=10)
    Win.objects.create(week=week, player=cy.player, points=10)
    assert reached(cy) == {}
    Line.objects.create(week=week, player=other.player, total=8)
    assert (reached(cy), reached(other)) == ({"club_week": None}, {})
