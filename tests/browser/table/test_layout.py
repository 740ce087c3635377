"""Long columns on small screens, and fingers on thin strips."""

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.browser.person import PHONE, selector
from tests.browser.positions import thirty_face_up
from tests.browser.tab import LAPTOP
from tests.reference import reference

ROOMY = [PHONE, (768, 1024), LAPTOP]
CRAMPED = [(360, 560), (844, 390)]
BACKS = '[data-pile="7"] .backs'

# A card's index holds its rank and suit. Nothing may cover or crop any corner of it.
_UNREADABLE = """(scroll) => [...document.querySelectorAll(".column .card")].filter((card) => {
  if (scroll) card.scrollIntoView({ block: "nearest" });
  const index = card.querySelector("span > svg");
  const { left, right, top, bottom, height } = index.getBoundingClientRect();
  const corners = [left + 1, right - 1].flatMap((x) => [[x, top + 1], [x, bottom - 1]]);
  const whole = corners.every((corner) => document.elementFromPoint(...corner) === card);
  return !whole || height < 12 || card.getBoundingClientRect().height < 15;
}).map((card) => card.dataset.card)"""
_SCROLLED_TO = """(selector) => {
  const card = document.querySelector(selector);
  card.scrollIntoView({ block: "center" });
  const { x, y, width, height } = card.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_SCROLLS = """() => [document.documentElement, document.querySelector("#stage")].some(
  (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)"""


@pytest.fixture
def phone(people):
    return people(size=PHONE, touch=True)


@pytest.fixture(params=["thirty", 0, 1])
def long_column(request, phone, dealer):
    if request.param == "thirty":
        return dealer.seat(phone, **thirty_face_up())
    row = reference("long-columns.jsonl")[request.param]
    phone.resume(f"/{row['variant']}/{row['deal']}", row["moves"])
    assert max(map(len, phone.layout().values())) == row["longest"]
    return phone


def test_every_rank_and_suit_of_a_long_column_shows_or_can_be_scrolled_to(long_column):
    page = long_column.page
    for size in ROOMY:
        long_column.resize(size)
        assert (page.evaluate(_UNREADABLE, False), page.evaluate(_SCROLLS)) == ([], False), size
    for size in CRAMPED:
        long_column.resize(size)
        assert page.evaluate(_UNREADABLE, True) == [], size
        expect(long_column.button("Undo")).to_be_in_viewport(ratio=1)


def test_a_touch_8_px_off_centre_never_plays_the_wrong_block(phone, dealer):
    dealer.seat(phone, **thirty_face_up()).keys("m")
    finger, column, movable = Finger(phone), phone.layout()["7"], phone.marked("movable")
    # A miss can only play a card that can move, so these are the touches that could go wrong.
    risks = [
        (card, way * 8)
        for way in (-1, 1)
        for index, card in enumerate(column[:-1])
        if card != "?" and column[index + way] in movable
    ]
    assert len(risks) >= 10
    # What a touch means depends on the strips' height alone.
    sizes = {}
    for size in (PHONE, *CRAMPED):
        phone.resize(size)
        sizes[round(phone.box(column[10])["height"], 1)] = size
    for size in sizes.values():
        phone.resize(size)
        for card, off in risks:
            x, y = phone.page.evaluate(_SCROLLED_TO, selector(card))
            finger.press([x, y + off], lasting=0)
            # The near miss prefers a card that can move.
            [picked] = phone.marked("picked")
            assert picked in movable, (size, card, off)
            phone.keys("Escape")
    assert (phone.layout()["7"], phone.waiting(), phone.version) == (column, [], 0)


def test_a_long_column_has_thin_strips_where_a_finger_sees_its_card_and_slides_to_choose(
    phone, dealer
):
    dealer.seat(phone, **thirty_face_up()).keys("m")
    column, movable = phone.layout()["7"], phone.marked("movable")
    assert phone.box(phone.layout()["1"][0])["height"] > 1.5 * phone.box(column[6])["height"]
    assert phone.style(BACKS, "content", "::after").startswith('"6"')
    assert phone.style(BACKS, "height", "::after") == "13px"

    card = next(card for card in column[12:] if card in movable)
    (x, y), loupe = phone.middle(card), phone.page.locator(".loupe")
    phone.finger("Start", (x, y + 45))
    expect(loupe).to_be_visible()
    phone.finger("Move", (x, y))
    expect(loupe).to_have_attribute("data-face", card)
    box = loupe.bounding_box()
    assert box["y"] + box["height"] < y
    assert box["width"] > 1.5 * phone.box(card)["width"]
    phone.finger("End")
    assert (phone.marked("picked"), phone.layout()["7"]) == ({card}, column)
    target = min(phone.marked("target"))
    phone.tap(target)
    assert card in phone.layout()[target]


def test_where_a_column_cannot_fit_a_finger_scrolls_it_under_fixed_controls(phone, dealer):
    phone.resize((844, 390))
    last = dealer.seat(phone, **thirty_face_up()).layout()["7"][-1]
    expect(phone.find(last)).not_to_be_in_viewport()
    x = phone.middle("3")[0]
    phone.finger("Start", (x, 380))
    for y in range(350, 50, -30):
        phone.finger("Move", (x, y))
    phone.finger("End")
    expect(phone.find(last)).to_be_in_viewport()
    for fixed in (phone.button("Undo"), phone.find("FS")):
        expect(fixed).to_be_in_viewport(ratio=1)


def test_the_foundations_the_art_and_the_header_suit_the_screen(phone):
    phone.visit("/yukon/743")
    art = '[data-card="2D"] b'

    def shows():
        read = "(paper) => getComputedStyle(paper).getPropertyValue('--big')"
        return "pips" if phone.page.locator(art).evaluate(read) == "inline" else "one suit"

    assert phone.box("FS")["y"] + phone.box("FS")["height"] <= phone.box("7")["y"]
    assert shows() == "one suit"
    assert phone.style(BACKS, "height", "::after") == "0px"
    # New game stands apart from Undo.
    assert phone.button("Undo").bounding_box()["x"] - phone.button("New").bounding_box()["x"] > 180
    for size in [(844, 390), LAPTOP]:
        phone.resize(size)
        assert phone.box("FC")["x"] >= phone.box("7")["x"] + phone.box("7")["width"]
        assert phone.box("FC")["y"] == phone.box("7")["y"]
    assert shows() == "pips"
    last = phone.page.locator(".top").get_by_role("link", name="You", exact=True)
    expect(last).to_be_in_viewport(ratio=1)
