"""Hints, "Can I still win?" and reviews, through the real pool of solver processes."""

import re

import pytest
from playwright.sync_api import expect

from games.site.templatetags.yukon import entry
from tests.browser.axe import faults
from tests.browser.person import PHONE, card_and_pile
from tests.browser.positions import after
from tests.golden import BLUNDER

NUMBER, MOVES = BLUNDER


@pytest.fixture(scope="module", autouse=True)
def _warm(server):
    server.wait_for_solver()


def test_a_hint_lights_its_move_until_it_is_played_and_a_peek_brings_a_stale_tab_up_to_date(player):
    player.visit("/yukon/743").button("Hint").click()
    move = player.page.locator("#advice[data-move]").get_attribute("data-move")
    card, pile = card_and_pile(move)
    assert (player.marked("hinted"), player.marked("target")) == ({card}, {pile})
    player.hears(player.page.locator("#advice p").inner_text())
    player.play(move)
    expect(player.page.locator("#advice")).to_be_hidden()
    assert player.marked("hinted") == set()

    player.post(f"{player.game_address}/move", id="elsewhere", version=1, move="undo")
    expect(player.page.locator("#proof")).to_contain_text("plain shuffle")
    player.button("Help").click()
    player.button("Peek for a winning move").click()
    expect(player.page.locator("#advice p")).to_be_visible()
    move = player.page.locator("#advice[data-move]").get_attribute("data-move")
    assert (player.version, player.marked("hinted")) == (2, {move[:2]})
    expect(player.page.locator("#proof")).to_contain_text("winnable")


def test_a_lost_game_goes_back_to_its_last_winnable_position(player):
    player.resume(f"/yukon/{NUMBER}", f"{MOVES} AC-F").button("Help").click()
    player.button("Can I still win?").click()
    player.button("Go back there").click()
    player.reaches(6)
    player.sees(after("yukon", NUMBER, MOVES.split()[:2]))


def load(player, file):
    player.visit("/solve").page.get_by_label("Or a file").set_input_files(file)
    player.button("Solve").click()


def test_a_review_marks_the_losing_move_and_leads_to_a_win_and_its_record_loads_back(player):
    player.resume(f"/yukon/{NUMBER}", f"{MOVES} AC-F resign")
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download this game").click()
    player.button("Look for it").click()
    expect(player.page.locator("#move-list .losing")).to_contain_text("9♠\ufe0e→1")
    assert faults(player) == []
    player.resize(PHONE)
    player.page.locator("#move-list").scroll_into_view_if_needed()
    player.page.get_by_role("link", name="This would have kept it").click()
    expect(player.page.locator("#stage")).to_be_in_viewport(ratio=0.99)
    player.sees(after("yukon", NUMBER, MOVES.split()[:2]))
    player.page.get_by_role("link", name="Watch a win").click()
    player.page.get_by_role("link", name="End", exact=True).click()
    expect(player.page.locator(".column [data-card]")).to_have_count(0)

    line = [*MOVES.split(), "AC-F"]
    load(player, download.value.path())
    expect(player.page.locator(".result")).to_contain_text(f"Deal {NUMBER} Unwinnable")
    expect(player.page.locator("#move-list a")).to_have_text(
        [*(entry(move, "JQK") for move in line), "gave up"]
    )
    player.sees(after("yukon", NUMBER, line))
    assert faults(player) == []


def test_a_record_too_long_for_a_link_can_be_stepped_through_into_another_stretch(player, tmp_path):
    (tmp_path / "long.txt").write_text("deal: 743\nmoves:" + " AD-F undo" * 1000 + " 9S-2")
    load(player, tmp_path / "long.txt")
    player.sees(after("yukon", 743, ["9S-2"]))
    player.page.get_by_role("link", name="Back one move").click()
    player.sees(after("yukon", 743, []))
    player.page.get_by_role("link", name="Start", exact=True).click()
    player.page.wait_for_url(re.compile(r"move=0\b"))
    player.keys("ArrowRight")
    player.sees(after("yukon", 743, ["AD-F"]))
