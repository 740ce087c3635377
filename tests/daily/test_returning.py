"""Reasons to come back: the pointer, the par, missed days, and something to watch."""

from games.daily.feeds import LeaderboardFeed
from games.daily.models import Attempt, Daily
from tests.people import Person, attribute, cards, notice, text
from tests.supply import fill_supply

DAY = "/daily/yukon/2030-03-10"


def test_any_result_points_to_the_daily_and_the_streak(daily, ada, clock):
    def says():
        ada.arrange_deal("/cells/5")
        ada.play("resign")
        return text(ada.get(f"{ada.address}/result"))

    assert "Today’s daily Yukon is waiting. Start a streak." in says()
    ada.arrange_daily()
    ada.play("AD-F resign")
    assert "Today’s daily is done. Your streak is 1 day." in says()
    clock.shift(86_400)
    assert "Keep your streak of 1 day." in says()


def test_par_is_shown_outside_the_ranks_and_reaches_an_open_board(daily, ada, request):
    feed = LeaderboardFeed.open(ada.cookies, daily.pk, "world", "1")
    assert "Par" not in feed.snapshot().html
    request.getfixturevalue("with_par")
    assert "Par: 8% in 6 moves." in feed.snapshot().html
    assert ("Nobody has played" in text(ada.get("/daily")), Attempt.objects.count()) == (True, 0)


def test_the_coachs_game_waits_for_the_unsealing(with_par, ada, clock):
    ada.arrange_daily()
    ada.play("resign")
    assert (ada.get(f"{DAY}/par").status_code, f"{DAY}/par" in ada.get("/daily").text) == (
        403,
        False,
    )
    clock.shift(25 * 3600)
    assert cards(Person().get(f"{DAY}/par"))


def test_just_watching_is_offered_only_with_a_friends_game_to_watch(daily, ada, ben):
    ben.arrange_daily()
    ben.play("AD-F")
    ben.post("/me/audience", audience="anyone")
    assert "Just watch" not in text(ada.get("/daily")) + text(ada.get(ben.address))
    ada.arrange_friends(cy := Person())
    cy.arrange_daily()
    cy.play("resign")
    assert "Just watch" not in text(ada.get("/daily")), "that game has no move to watch"
    ada.arrange_friends(ben)
    assert ben.address in attribute(ada.get("/daily"), "value")


def test_a_missed_day_gets_its_deal_when_someone_plays_it_and_is_never_ranked(ada, ben, clock):
    missed = "/daily/yukon/2030-03-08"
    assert "being prepared" in notice(ada.submit(f"{missed}/practise"))
    fill_supply(secret_deals=3)
    assert missed in attribute(ada.get("/daily"), "href")
    assert ("Play it" in text(ada.get(missed)), Daily.objects.count()) == (True, 1)
    assert cards(ada.submit(f"{missed}/practise")) == cards(ben.submit(f"{missed}/practise")) != []
    assert (ada.game.mode.detail, Attempt.objects.count()) == ("8 March · practice", 0)
    for day in ("2030-03-11", "2028-03-09"):
        assert ada.submit(f"/daily/yukon/{day}/practise").status_code == 404
