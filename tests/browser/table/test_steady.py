"""Slow, sliding and shaking fingers, with "Large and steady" and without."""

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.browser.person import PHONE, TABLETS
from tests.browser.positions import CHOICES, TEN_UNDER_JACK, thirty_face_up

OFFER = "Switch on “Large and steady”"


@pytest.fixture
def tablet(people):
    return people(size=TABLETS[0], touch=True)


def test_a_slip_says_why_and_offers_the_switch_which_cures_it(tablet):
    finger, messages = Finger(tablet.visit("/yukon/743")), tablet.page.locator("#messages")
    box = tablet.box("AD")
    finger.press("AD", (150, 0), (0, 0))
    assert not tablet.button(OFFER).count(), "a drag thought better of is no slip"
    finger.press("AD", lasting=0.5)
    expect(messages).to_contain_text("A long press only shows a card")
    finger.press("AD", (16, 0))
    expect(messages).to_contain_text("That press slid")
    assert (tablet.layout()["FD"], tablet.box("AD")) == ([], box)
    with tablet.page.expect_response("**/me/preferences"):
        finger.press(tablet.button(OFFER))
    expect(tablet.button(OFFER)).to_have_count(0)
    tablet.page.reload()
    finger.press("AD", (16, 0), lasting=0.5)
    assert tablet.layout()["FD"] == ["AD"]


def test_an_offer_that_was_closed_is_not_made_again(tablet):
    finger = Finger(tablet.visit("/yukon/743"))
    finger.press("AD", lasting=0.5)
    finger.press(tablet.page.locator('[data-topic="offer"] .dismiss'))
    expect(tablet.button(OFFER)).to_be_hidden()
    tablet.visit("/yukon/743")
    finger.press("AD", lasting=0.5)
    expect(tablet.notice).to_contain_text("A long press only shows a card")
    assert not tablet.button(OFFER).count()


def test_any_release_on_the_pressed_card_is_a_tap_and_one_elsewhere_is_not(tablet, dealer):
    tablet.resize(TABLETS[1])
    finger = Finger(dealer.seat(tablet.large_and_steady(), **CHOICES))
    finger.press("KS", (0, 300))
    assert tablet.layout()["5"] == []
    finger.press("KS", (-200, 90), (30, 40), lasting=3)
    assert tablet.layout()["5"] == ["KS"]
    finger.press("JH", (14, 0), lasting=0.5)
    assert tablet.marked("picked") == {"JH"}
    finger.press("QC", (0, 200), (0, 30), lasting=2)
    assert tablet.layout()["3"] == ["QC", "JH"]


def test_a_thin_strip_keeps_its_card_through_a_drift_and_a_slide_still_chooses(people, dealer):
    phone = people(size=PHONE, touch=True).large_and_steady()
    finger = Finger(dealer.seat(phone, **thirty_face_up()))
    phone.keys("m")
    column, movable = phone.layout()["7"], phone.marked("movable")
    card = next(each for each in column[10:] if each in movable)
    for path in ([(0, 17)], [(0, 60), (0, 0)], [(-90, 0), (0, 0)]):
        finger.press(card, *path, lasting=2)
        assert phone.marked("picked") | phone.marked("last") == {card}, path
        phone.keys("Escape" if phone.marked("picked") else "u")
        phone.until(phone.waiting, [])
        assert (phone.layout()["7"], phone.marked("picked") | phone.marked("last")) == (
            column,
            set(),
        )
    finger.press(card, (0, 45))
    assert phone.marked("picked") == {column[column.index(card) + 3]}


def test_a_tremors_second_tap_does_nothing_but_quick_play_elsewhere_does(tablet, dealer):
    finger = Finger(dealer.seat(tablet.large_and_steady(), **TEN_UNDER_JACK))
    finger.press("JH", lasting=1)
    x, y = tablet.middle("JH")
    finger.press([x + 10, y + 45], after=0.45)
    assert tablet.marked("picked") == {"JH"}
    finger.press("QS", after=0.05)
    assert tablet.layout()["2"] == ["QS", "JH"]
    x, y = finger.press("KS", after=0.1)
    # The Ten that it uncovers could go home.
    finger.press([x + 15, y - 40], after=0.45)
    assert (tablet.layout()["4"], tablet.layout()["5"]) == (["?", "TD"], ["KS"])
    home = tablet.middle("FD")
    x, y = tablet.middle("TD")
    finger.press("TD", (home[0] - x, home[1] - y), after=0.05)
    assert tablet.layout()["FD"] == ["TD"]
    tablet.reaches(3)
    finger.press(tablet.button("Undo"), (18, 0), lasting=2)
    finger.press(tablet.button("Undo"), after=0.2)
    tablet.reaches(4)
    assert (tablet.layout()["4"], tablet.layout()["5"]) == (["?", "TD"], ["KS"])
    finger.press(tablet.button("Undo"), after=0.4)
    assert tablet.layout()["5"] == []


def test_a_tremor_neither_flips_the_switch_back_nor_draws_twice(tablet):
    finger = Finger(tablet.visit("/klondike/1"))
    finger.press(tablet.button("Menu and settings"))
    switch = tablet.page.get_by_label("Large and steady")
    expect(switch).to_be_in_viewport(ratio=1)
    finger.press(finger.press(switch), after=0.2)
    tablet.keys("Escape")
    for pause in (1, 0.2, 0.1, 0.4):
        finger.press("stock", after=pause, lasting=2 if pause == 1 else 0.05)
    tablet.until(tablet.waiting, [])
    assert tablet.version == 2


def test_a_tap_that_slides_a_little_works_a_switch_and_a_link_but_a_scroll_does_not(tablet):
    page, finger = tablet.large_and_steady().visit("/settings").page, Finger(tablet)
    switch = page.get_by_label("Vegas")
    switch.scroll_into_view_if_needed()
    finger.press(switch, (0, 20))
    expect(switch).to_be_checked()
    finger.press(switch, (0, 20), (0, 60), (0, 10))
    link = page.locator("main").get_by_role("link", name="Account and privacy")
    expect(switch).to_be_checked()
    link.scroll_into_view_if_needed()
    finger.press(link, (20, 0))
    page.wait_for_url("**/account")
