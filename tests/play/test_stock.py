"""A game with a stock, through the site."""

import pytest

from games.daily.par import set_a_par
from games.play.timekeeping import attend_to_due_games
from games.races.models import Run
from games.rules import deal
from games.solver import solve
from games.supply.models import ProvedDeal
from tests.people import attribute, cards, text
from tests.supply import fill_supply
from tests.variants import WITH_STOCK


def test_a_draw_sends_the_two_piles_and_says_what_is_on_top(ada):
    assert len(cards(ada.open("/klondike3/1"))) == 7
    reply = ada.send("draw")
    assert (attribute(reply, "data-pile"), cards(reply)) == (["stock", "waste"], ["4H", "AC", "4D"])
    assert attribute(reply, "data-say") == [
        "The 4 of diamonds is on the waste. The stock has 21 cards."
    ]


@pytest.mark.parametrize("variant", WITH_STOCK)
def test_a_game_is_finished_reviewed_and_replayed_and_its_result_suggests_yukon(
    ada, solver, variant
):
    ada.arrange_deal(f"/{variant}/1")
    for move in solve(deal(variant, 1), 60).moves:
        if "finish" in attribute(ada.send(str(move)), "data-can")[0]:
            break
    ada.play("finish")
    page = text(ada.get(ada.address))
    assert ("You won!" in page, "Try Yukon" in page) == (True, True)
    assert "Accuracy" in text(ada.post(f"{ada.address}/review"))
    record = ada.get(f"{ada.address}/record").text
    assert "every move was legal" in text(ada.submit("/solve", game=record))


@pytest.mark.parametrize("variant", WITH_STOCK)
def test_peeking_keeps_the_game_winnable_and_names_no_undrawn_card(ada, solver, variant):
    ada.post("/me/preferences", safe_moves="on")
    ada.arrange_deal(f"/{variant}/1")
    ada.play("AH-F")
    for _ in range(40):
        reply = ada.post(f"{ada.address}/hint")
        position = ada.game.step.position
        assert not [card for card in position.stock[position.seen :] if card.name in reply.text]
        ada.play(attribute(reply, "data-move")[0])
    assert solve(ada.game.step.position, 60).moves


def test_a_computer_races_at_it_and_its_draws_can_be_replayed(ada, solver, clock):
    fill_supply()
    race = ada.submit("/race/computer", variant="klondike3", level=3).redirect_chain[0][0]
    clock.shift(5)
    assert len(cards(ada.submit(f"{race}/cards"))) == 7
    ada.play("draw resign")
    clock.shift(3600)
    assert "Today’s daily" in text(ada.get(race))
    attend_to_due_games()
    game = Run.objects.get(racer__player__computer_level=3).game
    assert "draw" in text(ada.get(game.get_absolute_url()))


def test_its_daily_has_a_par_and_counts_for_a_club(ada, solver, clock):
    ProvedDeal.objects.create(variant="klondike", number="1", grade="easy", secret=True)
    club = ada.submit("/club", name="The Does").redirect_chain[0][0]
    ada.submit(f"{club}/members", variant="klondike")
    ada.submit("/daily/klondike/start")
    ada.play("draw draw AC-F resign")
    set_a_par()
    assert "Par: " in text(ada.get("/daily/klondike"))
    assert f"1. {ada.player.name}: 10" in text(ada.get(club))
