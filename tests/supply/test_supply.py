import threading

import pytest

from games.daily.models import Daily
from games.engines.pool import pool
from games.rules import deal
from games.rules.variants import Variant
from games.solver import Verdict, solve
from games.supply import demand, shelves
from games.supply.models import ProvedDeal
from games.supply.refill import refill
from tests.people import notice, text
from tests.supply import fill_supply


def test_a_new_game_is_proved_winnable_by_default_and_of_the_grade_asked_for(ada):
    fill_supply(casual_deals=1)
    assert "· winnable" in text(ada.open("/"))
    assert "winnable, hard" in text(ada.open("/new?variant=russian&level=hard"))
    assert "winnable, hard" in text(ada.open("/alaska")), "the choice is remembered"


def test_a_newcomer_is_dealt_an_easy_game_and_later_ones_are_mixed(ada):
    fill_supply(casual_deals=3)
    assert all("winnable, easy" in text(ada.open("/")) for _ in range(8))
    ada.play("resign")
    assert not all("winnable, easy" in text(ada.open("/new")) for _ in range(20))


def test_a_plain_shuffle_is_a_choice_for_one_deal(ada, monkeypatch):
    fill_supply(casual_deals=1)
    monkeypatch.setattr("random.randint", lambda *_: 77)
    page = ada.open("/new?level=any")
    assert ("Deal 77 · plain shuffle" in text(page), notice(page)) == (True, "")
    assert "· winnable" in text(ada.open("/new"))


def test_with_no_proved_deal_a_casual_game_says_so_and_never_takes_a_secret_one(ada):
    fill_supply(secret_deals=1)
    page = ada.open("/")
    assert "No winnable deal is ready" in notice(page)
    assert "plain shuffle" in text(page)


def test_a_player_is_not_dealt_the_same_proved_deal_twice(ada):
    fill_supply(casual_deals=1)
    for _ in range(3):
        assert notice(ada.open("/new")) == ""
        ada.play("resign")
    assert len({game.deal_id for game in ada.player.games.all()}) == 3
    assert ProvedDeal.objects.filter(taken=True).count() == 3
    assert "No winnable deal" in notice(ada.open("/new"))


def test_a_daily_is_being_prepared_until_a_secret_deal_is_proved(ada):
    fill_supply(secret_deals=0, casual_deals=1)
    poll = {"path": "/daily/yukon", "headers": {"HX-Request": "true"}}
    assert "being prepared" in text(ada.submit("/daily/yukon/start"))
    assert ada.client.get(**poll).status_code == 204
    fill_supply()
    assert ada.client.get(**poll).headers["HX-Refresh"] == "true"
    proof = ProvedDeal.objects.get(taken=True)
    assert (proof.secret, proof.number) == (True, Daily.objects.get().deal.number)


@pytest.mark.django_db
def test_refilling_stops_when_every_shelf_holds_deals_that_can_be_won(monkeypatch, solver):
    monkeypatch.setattr(pool.ready, "is_set", lambda: True)
    for name, size in {"SECRET_SUPPLY": 1, "CASUAL_SUPPLY": 1, "EACH_GRADE": 0}.items():
        monkeypatch.setattr(shelves, name, size)
    refill(threading.Event())
    assert ProvedDeal.objects.values("variant", "secret").distinct().count() == 12
    assert ProvedDeal.objects.count() == 12
    for proof in ProvedDeal.objects.all():
        assert solve(deal(proof.variant, int(proof.number)), 60).verdict is Verdict.WINNABLE
        assert (len(proof.number) > 7) == proof.secret


def test_a_draw_wakes_the_refill_and_its_shelf_goes_first(db, committing, monkeypatch):
    def leave(variant, count):
        spare = ProvedDeal.objects.filter(variant=variant, secret=True, taken=False)
        spare = spare.values_list("pk", flat=True)[count:]
        ProvedDeal.objects.filter(pk__in=list(spare)).delete()

    monkeypatch.setattr(demand, "_asked_at", {})
    fill_supply(secret_deals=5)
    assert shelves.greatest_need() == ("yukon", False)
    among = shelves.secret_deals("alaska")
    demand.news.clear()
    shelves.take_secret_deal(among)
    assert (demand.news.is_set(), shelves.greatest_need()) == (True, ("alaska", True))
    leave("russian", 2)
    assert shelves.greatest_need() == ("russian", True), "it could not serve a match"
    leave("alaska", 6)
    assert shelves.greatest_need() == ("alaska", True)


@pytest.mark.django_db
def test_a_variant_that_the_solver_refuses_is_never_asked_for(monkeypatch):
    monkeypatch.setattr(shelves, "VARIANTS", {"both": Variant("both", "Both", either_way=True)})
    assert shelves.greatest_need() is None
