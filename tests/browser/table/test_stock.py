"""The stock and the waste, by mouse, finger and keys."""

import pytest
from playwright.sync_api import expect

from games.rules.moves import DRAW
from tests.browser.axe import faults
from tests.browser.fit import cut_off
from tests.browser.person import PHONE
from tests.browser.positions import after
from tests.browser.wire import Wire


def drawn(times, variant="klondike3"):
    return after(variant, 1, ["draw"] * times)


def test_a_game_is_won_by_dragging_and_finishing_while_a_friend_watches(people, dealer):
    columns = "<9H> KS / <TS> KH / - / - / - / - / -"
    piles = {"home": "KC KD 8H 9S", "stock": "JH QS QH JS TH"}
    player = dealer.seat(people(motion=True), columns, variant="klondike3", **piles)
    friend = people(size=PHONE).visit(player.game_address)

    def act(move):
        player.click("stock") if move == "draw" else player.drag(move)

    player.play("draw QH-1 draw draw draw KS-3 9H-F KH-4", act)
    friend.until(friend.layout, player.layout())
    player.hurry().button("Finish the game").click()
    expect(player.page.locator("#result")).to_contain_text("You won!")
    expect(friend.page.locator("#result")).to_contain_text("won!")
    friend.until(friend.layout, player.layout())


def test_quick_taps_all_count_even_while_no_reply_comes(people):
    player = people(size=PHONE, touch=True).visit("/klondike3/1")
    wire = Wire(player)
    for _ in range(11):
        player.tap("stock")
    assert (player.waiting(), player.layout()["waste"]) == (["draw"] * 11, ["?"] * 24)
    wire.release()
    player.reaches(11)
    player.sees(drawn(11))


def test_cards_that_were_seen_come_round_and_play_with_no_server_even_after_a_reload(player):
    wire = Wire(player.resume("/klondike3/1", "draw " * 10))
    for count in range(11, 20):
        player.click("stock")
        player.sees(drawn(count))
    player.click("4D")
    player.keys("u", "r")
    player.sees(position := after("klondike3", 1, [*["draw"] * 19, "4D-3"]))
    wire.release()
    player.reaches(22)
    player.visit(player.game_address).sees(position)


def test_a_screen_readers_bare_click_draws_and_a_double_click_on_the_waste_plays_one_card(player):
    player.resume("/klondike/1", "draw").find("stock").evaluate("(stock) => stock.click()")
    player.sees(drawn(2, "klondike"))
    player.click("AC", count=2)
    player.reaches(3)
    assert player.stored_moves() == ["draw", "draw", "AC-F"]


def test_keys_draw_reach_the_waste_and_say_what_they_find(player):
    player.visit("/klondike3/1").keys("3", "d")
    player.hears("The 4 of diamonds is on the waste. The stock has 21 cards.")
    player.keys("w")
    assert player.focus == "4D"
    player.keys("Enter", "3")
    player.hears("The Ace of clubs is on the waste")
    player.keys("w", "ArrowLeft")
    expect(player.page.get_by_role("button", name="Stock, 21 face down")).to_be_focused()
    player.keys("Enter")
    player.sees(after("klondike3", 1, ["draw", "4D-3", "draw"]))
    player.keys("7", "s")
    expect(player.notice).to_have_text("The 7 of spades is in the waste.")
    assert faults(player) == []


def test_a_hint_to_draw_lights_the_stock(player, server):
    server.wait_for_solver()
    player.visit("/klondike3/2").button("Hint").click()
    expect(player.page.locator("#advice")).to_have_attribute("data-move", str(DRAW))
    assert player.marked("target") == {"stock"}


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_stock_is_in_a_top_corner_and_three_cards_fan_out_clear_of_home(people, left_handed):
    player = people(size=(320, 568))
    if left_handed:
        player.preferring("left_handed")
    player.resume("/klondike3/1", "draw draw")
    corner = player.box("7" if left_handed else "1")
    stock, *fan = map(player.box, ("stock", "7S", "3S", "TD"))
    assert (stock["x"], stock["y"] < corner["y"]) == (pytest.approx(corner["x"], abs=1), True)
    assert min(fan[1]["x"] - fan[0]["x"], fan[2]["x"] - fan[1]["x"]) >= 20
    for home in map(player.box, ("FC", "FS")):
        assert all(abs(card["x"] - home["x"]) >= home["width"] for card in fan)
    assert cut_off(player) == []
