"""Reasons to come back: the pointer, the par, missed days, and something to watch."""

import pytest

from games.daily import par
from games.daily.feeds import LeaderboardFeed
from games.daily.models import Attempt, Daily
from games.rules import Move
from tests.golden import LINE
from tests.people import Person, attribute, cards, notice, text
from tests.supply import fill_supply

DAY = "/daily/yukon/2030-03-10"


@pytest.fixture
def with_par(daily, monkeypatch):
    line = tuple(map(Move.parse, LINE.split()[:7]))
    monkeypatch.setattr(par.pool, "run", lambda *_: line)
    par.set_a_par()


def gives_up(person):
    page = person.get("/daily")
    (watch,) = {value for value in attribute(page, "value") if value.endswith("/watch")}
    return person.submit("/daily/yukon/give-up", day="2030-03-10", next=watch)


def test_any_result_points_to_the_daily_and_the_streak(daily, ada, clock):
    def says():
        ada.open("/cells/5")
        ada.play("resign")
        return text(ada.get(f"{ada.address}/result"))

    assert "Today’s daily Yukon is waiting. Start a streak." in says()
    ada.start_daily()
    ada.play("AD-F resign")
    assert "Today’s daily is done. Your streak is 1 day." in says()
    clock.shift(86_400)
    assert "Keep your streak of 1 day." in says()


def test_par_is_shown_outside_the_ranks_and_reaches_an_open_board(daily, ada, request):
    feed = LeaderboardFeed.open(ada.cookies, daily.pk, "world", "1")
    assert "Par" not in feed.snapshot().html
    request.getfixturevalue("with_par")
    assert "Par: 3 home in 5 moves." in feed.snapshot().html
    assert ("Nobody has played" in text(ada.get("/daily")), Attempt.objects.count()) == (True, 0)


def test_the_coachs_game_is_sealed_like_any_other(with_par, ada, clock):
    ada.start_daily()
    assert ada.get(f"{DAY}/par").status_code == 403
    ada.play("resign")
    page = ada.get(f"{DAY}/par")
    assert ("743" in text(page), "and no person’s" in text(page)) == (False, True)
    clock.shift(86_400)
    assert cards(Person().get(f"{DAY}/par"))


def test_giving_up_leads_to_a_friends_game_or_else_the_coachs(with_par, ada, ben):
    assert gives_up(Person()).redirect_chain[-1][0] == f"{DAY}/par?play"
    ada.befriend(ben)
    ben.start_daily()
    ben.play("AD-F")
    page = gives_up(ada)
    assert (page.redirect_chain[-1][0], bool(cards(page))) == (ben.address, True)


def test_a_missed_day_gets_its_deal_when_someone_plays_it_and_is_never_ranked(ada, ben, clock):
    missed = "/daily/yukon/2030-03-09"
    assert "being prepared" in notice(ada.submit(f"{missed}/practise"))
    fill_supply(secret_deals=2)
    assert missed in attribute(ada.get("/daily"), "href")
    assert ("Play it" in text(ada.get(missed)), Daily.objects.count()) == (True, 1)
    assert cards(ada.submit(f"{missed}/practise")) == cards(ben.submit(f"{missed}/practise")) != []
    assert (ada.game.mode.detail, Attempt.objects.count()) == ("9 March · practice", 0)
    for day in ("2030-03-11", "2028-03-09"):
        assert ada.submit(f"/daily/yukon/{day}/practise").status_code == 404
