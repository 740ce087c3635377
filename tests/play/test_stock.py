"""A game with a stock, through the site."""

import pytest

from games.rules import deal
from games.solver import solve
from tests.people import attribute, cards, text
from tests.variants import WITH_STOCK


def test_a_draw_sends_the_two_piles_and_says_what_is_on_top(ada):
    assert len(cards(ada.open("/klondike3/1"))) == 7
    reply = ada.send("draw")
    assert (attribute(reply, "data-pile"), cards(reply)) == (["stock", "waste"], ["4H", "AC", "4D"])
    assert attribute(reply, "data-say") == [
        "The 4 of diamonds is on the waste, with 21 in the stock."
    ]


@pytest.mark.parametrize("variant", WITH_STOCK)
def test_a_game_is_finished_reviewed_and_replayed_and_its_result_suggests_yukon(
    ada, solver, variant
):
    ada.open(f"/{variant}/1")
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
    ada.open(f"/{variant}/1")
    ada.play("AH-F")
    for _ in range(40):
        reply = ada.post(f"{ada.address}/hint")
        position = ada.game.step.position
        assert not [card for card in position.stock[position.seen :] if card.name in reply.text]
        ada.play(attribute(reply, "data-move")[0])
    assert solve(ada.game.step.position, 60).moves
