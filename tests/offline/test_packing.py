import json
import re

import pytest

from games.play.models import Game
from games.rules import deal
from games.supply.models import ProvedDeal
from tests.golden import LINE
from tests.people import cards, text
from tests.supply import fill_supply


@pytest.fixture
def packed(ada):
    ProvedDeal.objects.create(variant="yukon", number="743", grade="easy")
    return ada.open("/offline")


def contents(page, name="packed"):
    return json.loads(re.search(rf'id="{name}"[^>]*>(.*?)</script>', page.text)[1])


def test_its_page_names_the_hidden_cards_in_the_order_of_turning_and_stores_nothing(packed):
    down = deal("yukon", 743).columns[6].down
    assert contents(packed)["hidden"]["7"] == [str(card) for card in reversed(down)]
    assert (len(set(cards(packed))), Game.objects.count()) == (52, 0)


def test_a_spectator_gets_no_hidden_card(packed, ada, ben):
    ada.play("9S-2")
    page = ben.get(ada.address)
    assert 'id="packed' not in page.text
    assert len(set(cards(page))) < 35


def test_the_server_checks_it_makes_no_move_of_its_own_and_counts_no_record(packed, ada):
    ada.post("/me/preferences", safe_moves="on")
    assert ada.send("KS-1").status_code == 422
    ada.play("9S-2")
    assert contents(ada.get(ada.address), "packed-history")["entries"] == ["9S-2"]
    ada.play(f"undo {LINE}")
    assert (ada.game.status, ada.game.assisted) == ("won", True)


def test_the_offers_are_proved_casual_deals_that_are_new_to_the_player(ada):
    fill_supply(secret_deals=5, casual_deals=4)
    casual = ProvedDeal.objects.filter(variant="alaska", secret=False)
    played, *others = (f"/alaska/{each.number}" for each in casual)
    ada.open(played)
    ada.play("resign")
    offers = ada.get("/offline/deals").json()["offers"]
    assert sorted(offer["deal"] for offer in offers) == sorted(others)


def test_with_no_proved_deal_it_says_so(ada):
    assert "A winnable deal is being prepared" in text(ada.get("/offline"))
