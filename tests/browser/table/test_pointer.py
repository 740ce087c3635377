"""Playing by mouse and by touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE, card_and_pile
from tests.browser.positions import CHOICES, TEN_UNDER_JACK


@pytest.fixture
def table(player, dealer):
    return dealer.seat(player, **CHOICES)


@pytest.fixture
def phone(people):
    return people(size=PHONE, touch=True)


def test_a_game_is_won_by_touch_alone(phone, dealer):
    columns = "<JH> KH QH / <QS> KS / - / - / - / - / -"
    dealer.seat(phone, columns, variant="cells", home="KC KD TH JS")
    phone.play("QH-C1 KH-3 JH-F QH-2 KS-4", phone.swipe)
    assert [phone.layout()[pile] for pile in ("C1", "2", "4")] == [[], ["QS"], ["KS", "QH"]]
    phone.button("Finish the game").tap()
    expect(phone.page.locator("#result")).to_contain_text("You won!")


def test_a_tap_plays_the_plain_move_or_lights_the_choices_for_a_second_tap(phone, dealer):
    dealer.seat(phone, **CHOICES).tap("KS")
    assert phone.layout()["5"] == ["KS"]
    phone.reaches(1)
    phone.tap("JH")
    assert (phone.marked("picked"), phone.marked("target")) == ({"JH"}, {"2", "3"})
    phone.tap("QC")
    assert (phone.layout()["3"], phone.marked("picked")) == (["QC", "JH"], set())
    assert phone.marked("last") == {"JH"}
    phone.reaches(2)
    phone.page.reload()
    assert phone.marked("last") == {"JH"}


def test_a_click_or_a_drop_that_is_no_move_says_why_and_any_foundation_takes_a_card_home(table):
    layout, box = table.layout(), table.box("JH")
    table.click("TD")
    table.hears("10 of diamonds has no move")
    table.click("JH")
    assert table.marked("picked") == {"JH"}
    table.page.mouse.click(5, 400)
    assert table.marked("picked") == set()
    for move, reason in [
        ("JH-5", "Column 5 takes only a King."),
        ("JH-6", "Column 6 takes only the Queen of clubs or the Queen of spades."),
        ("TD-F", "Only an uncovered card can go there."),
    ]:
        table.drag(move)
        expect(table.notice).to_have_text(reason)
    assert (table.layout(), table.box("JH"), table.version) == (layout, box, 0)

    table.play("JH-2")
    table.page.mouse.move(*table.middle("TC"))
    table.page.mouse.down()
    table.page.mouse.move(*table.middle("FS"))
    table.page.mouse.up()
    assert table.layout()["FC"] == ["TC"]
    table.reaches(2)
    table.play("TC-2")
    assert (table.layout()["FC"], table.layout()["2"]) == (["9C"], ["QS", "JH", "TC"])


@pytest.mark.parametrize("count", [2, 3])
def test_a_double_or_triple_click_is_one_move_and_spares_the_card_underneath(player, dealer, count):
    # KS leaves for the space, and TD under it could go home.
    dealer.seat(player, **TEN_UNDER_JACK).click("KS", count)
    assert player.layout()["4"] == ["?", "TD"]
    player.reaches(1)
    # JH has a choice, and TC under it could go home too.
    player.click("JH", count)
    assert (player.layout()["1"], player.layout()["2"]) == (["TC"], ["QS", "JH"])


def test_a_drag_starts_after_3_px_keeps_its_grip_and_lifts_the_whole_block(table):
    mouse, box = table.page.mouse, table.box("JD")
    x, y = round(box["x"] + 20), round(box["y"] + 10)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 2, y)
    table.next_frame()
    assert table.marked("lifted") == set()
    mouse.move(x + 4, y)
    table.until(lambda: table.marked("lifted"), {"JD", "QH", "JC", "KC"})
    mouse.move(x - 300, y + 50)
    table.next_frame()
    assert table.box("JD") == pytest.approx(box | {"x": box["x"] - 300, "y": box["y"] + 50}, abs=1)
    # Far below the column's last card is still that column.
    mouse.move(table.middle("3")[0], 620)
    mouse.up()
    assert table.layout()["3"] == ["QC", "JD", "QH", "JC", "KC"]


def test_a_double_click_on_a_picked_card_a_screen_readers_bare_click_and_a_pen_all_move_it(table):
    table.keys("j", "h", "Enter")
    assert table.marked("picked") == {"JH"}
    table.click("JH", count=2)
    assert table.layout()["2"] == ["QS", "JH"]
    table.reaches(1)
    table.play("undo")
    for name in ("JH", "QC"):
        table.find(name).evaluate("(element) => element.click()")
    assert table.layout()["3"] == ["QC", "JH"]
    table.reaches(3)
    start, end = map(table.middle, card_and_pile("JH-2"))
    for kind, (x, y) in [("Pressed", start), ("Moved", end), ("Released", end)]:
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": "left", "pointerType": "pen"}
        table.devtools.send("Input.dispatchMouseEvent", event)
    assert table.layout()["2"] == ["QS", "JH"]


def test_a_hold_shows_a_card_and_no_hold_cancelled_touch_or_flick_swallows_the_next_touch(
    phone, dealer
):
    layout = dealer.seat(phone, **CHOICES).layout()
    phone.page.mouse.move(*phone.middle("QD"))
    phone.page.mouse.down()
    phone.until(lambda: phone.marked("shown-whole"), {"QD"})
    phone.page.mouse.up()
    phone.finger("Start", phone.middle("QS"))
    expect(phone.page.locator(".loupe")).to_have_attribute("data-face", "QS")
    phone.finger("End")
    expect(phone.page.locator(".loupe")).to_have_count(0)
    assert phone.layout() == layout

    start, end = map(phone.middle, card_and_pile("JH-2"))
    phone.finger("Start", start)
    phone.finger("Move", end)
    phone.until(lambda: phone.marked("over"), {"2"})
    phone.finger("Cancel")
    phone.until(lambda: phone.marked("lifted"), set())
    assert phone.layout() == layout
    phone.play("QD-4", phone.swipe)
    phone.button("Undo").tap()
    phone.reaches(2)
    assert phone.layout() == layout
