"""Playing without a mouse, and without a screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.positions import CHOICES


@pytest.fixture
def table(player, dealer):
    return dealer.seat(player, **CHOICES)


def test_a_game_is_won_by_keyboard_alone(player, dealer):
    columns = "<JC> KC / QC / <QS> KS / - / - / - / -"
    dealer.seat(player, columns, variant="russian", home="TC KD KH JS")
    player.play("QC-1 KC-4 JC-F KS-5", player.key_in)
    player.keys("Tab")
    expect(player.button("Finish the game")).to_be_focused()
    player.keys("Enter")
    expect(player.page.locator("#result")).to_contain_text("You won!")
    player.hears("The game is won!")


def test_the_board_is_one_tab_stop_where_keys_move_and_enter_picks_and_places(table):
    table.button("Menu and settings").focus()
    for keys, focus in [
        (["Tab"], "JH"),
        (["ArrowLeft"], "KC"),
        (["ArrowUp", "ArrowUp"], "QH"),
        (["ArrowDown"], "JC"),
        (["5"], "5"),
        (["ArrowUp", "ArrowRight"], "9D"),
        (["1", "0", "d"], "TD"),
        (["j", "s"], "JS"),
        (["Tab"], None),
        (["Shift+Tab"], "JS"),
    ]:
        table.keys(*keys)
        assert table.focus == focus, keys
    table.keys("t", "c")
    expect(table.notice).to_have_text("The 10 of clubs is face down.")
    table.keys("8", "c")
    expect(table.notice).to_have_text("The 8 of clubs is home.")
    table.keys("?")
    expect(table.page.get_by_role("dialog", name="Keys")).to_be_visible()
    table.keys("Escape")

    table.keys("2")
    for _ in range(2):
        table.page.keyboard.down("Enter")
    table.page.keyboard.up("Enter")
    assert (table.marked("picked"), table.layout()["2"]) == ({"QS"}, ["QS"]), "held, it only picks"
    table.keys("Escape", "1", "Enter")
    table.hears("Jack of hearts picked. It can go to Column 2 or Column 3.")
    table.keys("Escape")
    assert table.marked("picked") == set()
    table.keys("Enter", "ArrowRight", "ArrowRight", "Enter")
    table.reaches(1)
    assert (table.layout()["3"], table.focus) == (["QC", "JH"], "JH")
    table.keys("1", "ControlOrMeta+z")
    table.reaches(2)
    assert table.focus == "JH"


def test_typed_moves_are_played_and_announced_in_one_lasting_region_or_kept_if_refused(table):
    region = table.page.locator("[aria-live]").element_handle()
    table.excuse("422")
    table.keys("/", *"jh-2", "Enter")
    table.reaches(1)
    table.hears("Jack of hearts to column 2. Turned over the 10 of clubs in column 1.")
    table.keys(*"ks-3", "Enter")
    expect(table.page.locator("#typed-move")).to_have_value("ks-3")
    expect(table.notice).to_contain_text("King of spades")
    table.keys(*"undo", "Enter")
    table.reaches(2)
    table.hears("Undone.")
    assert table.layout()["1"] == ["?", "JH"]
    table.keys("Escape")
    table.keys("6", "l")
    table.hears("Column 6, 2 face down, Jack of spades, King of hearts")
    assert region.evaluate("(region) => region.isConnected && region.id") == "announcer"
    table.keys("q", "d")
    expect(table.find("QD")).to_have_accessible_name("Queen of diamonds")
    expect(table.find("QD")).to_have_attribute("aria-description", "4 on it, can go to Column 4")


def test_with_cells_a_column_and_c_park_its_last_card_and_shift_finds_clubs(player):
    player.visit("/cells/743").keys("3", "c")
    player.reaches(1)
    assert player.layout()["C1"] == ["AD"]
    player.keys("2", "Shift+C")
    assert (player.focus, player.layout()["C2"]) == ("2C", [])
    assert faults(player) == []
