"""How "Large and steady" looks: the cards' sizes, and the table in greyscale."""

import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from tests.browser.person import PHONE, SMALLEST, TABLETS
from tests.browser.positions import CHOICES, thirty_face_up
from tests.browser.table.test_layout import _SCROLLS, _UNREADABLE


@pytest.fixture
def reader(people):
    return people(size=TABLETS[0], touch=True).large_and_steady()


def test_strips_and_ranks_take_the_empty_felt_and_thirty_cards_still_fit(reader, dealer):
    index = reader.visit("/yukon/743").find("5H").locator("span > svg")
    for size in [*TABLETS, PHONE, SMALLEST]:
        reader.resize(size)
        assert reader.box("5H")["height"] >= 48, size
        assert index.bounding_box()["height"] >= (44 if size in TABLETS else 18), size
        assert not reader.page.evaluate(_SCROLLS), size
    # No column is so long before the first move, which clears a newcomer's invitation away.
    dealer.seat(reader, **thirty_face_up()).page.evaluate("invitation.remove()")
    for size in [*TABLETS, PHONE]:
        reader.resize(size)
        fit = reader.page.evaluate(_UNREADABLE, False), reader.page.evaluate(_SCROLLS)
        assert fit == ([], False), size


def grey(person, box, margin=0):
    clip = {"x": box["x"] - margin, "y": box["y"] - margin}
    clip |= {side: int(box[side]) + 2 * margin for side in ("width", "height")}
    return Image.open(io.BytesIO(person.screenshot(clip=clip))).convert("L")


def alike(pictures, share):
    """Pairs in which less than this share of the pixels differ by a third of black to white."""
    return [
        (a, b)
        for (a, one), (b, other) in combinations(pictures.items(), 2)
        if sum(ImageChops.difference(one, other).histogram()[85:]) < share * one.width * one.height
    ]


@pytest.mark.parametrize("large", [False, True])
def test_suits_and_marks_differ_in_greyscale(people, dealer, large):
    person = people(size=TABLETS[0])
    dealer.seat(person.large_and_steady() if large else person, **CHOICES)
    suits = {}
    for suit in "CDHS":
        box = person.find(f"Q{suit}").locator("span > svg").bounding_box()
        half = box["width"] / 2
        suits[suit] = grey(person, box | {"x": box["x"] + half, "width": half})
    assert alike(suits, 0.05) == []

    marks = {"none": grey(person, person.box("QS"), 6)}
    for mark in ["picked", "hinted", "lander", "movable", "target", *["last"] * large]:
        element = person.find("2" if mark == "target" else "QS")
        element.evaluate("(element, mark) => element.classList.add(mark)", mark)
        marks[mark] = grey(person, person.box("QS"), 6)
        element.evaluate("(element, mark) => element.classList.remove(mark)", mark)
    assert alike(marks, 0.005) == []
