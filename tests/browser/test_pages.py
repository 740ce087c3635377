"""Every page and dialog: axe-core, the smallest phone, larger text, and "Large and steady".

Loading a page costs more than a check, so each load serves several. To cover a new page, add it to
`ADDRESSES`.
"""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.fit import WIDEST_NAME, cut_off, gold_buttons, lengthen_labels, too_small
from tests.browser.person import SMALLEST, TABLETS
from tests.browser.tab import LAPTOP

# Pages that anyone can open.
ADDRESSES = ["/daily", "/games", "/learn", "/rules/yukon", "/solve", "/nowhere", "/live", "/race"]
ADDRESSES += ["/friends", "/feedback", "/account", "/puzzles", "/offline", "/notifications"]
ADDRESSES += ["/settings", "/race/night"]
# Their layout is that of "/feedback" or "/nowhere", so only their words are left to check.
PLAIN = ["/deal?number=x", "/account/register", "/offline/no-connection", "/privacy"]
REFUSED = r"status of 40[04].*(/deal\?number=x|/nowhere)$"
SIZES = (SMALLEST, *TABLETS[:2])
_TEXT_SIZE = "getComputedStyle(document.documentElement).fontSize"
_OPEN = """(name) => {
  document.querySelector(`[commandfor="${name}"]`).click();
  return document.querySelector("dialog[open]").id === name;
}"""


def dialogs(person):
    """Opens each in turn, and gives its id."""
    page = person.page
    names = page.locator("dialog.panel").evaluate_all("(all) => all.map(({id}) => id)")
    assert {"menu", "new", "share", "aids", "keys"} <= set(names)
    for name in names:
        assert page.evaluate(_OPEN, name), name
        yield name
    person.keys("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def set_text(person, pixels):
    person.enlarge_text(pixels).until(lambda: person.page.evaluate(_TEXT_SIZE), f"{pixels}px")


def is_whole(person, what):
    """With text half as large again, and with the usual text."""
    for pixels in (24, 16):
        set_text(person, pixels)
        assert cut_off(person) == [], (what, pixels)


def is_large_and_whole(person, what):
    lengthen_labels(person)
    assert (too_small(person), cut_off(person)) == ([], []), (what, person.size)


def is_whole_and_can_be_large(person, what):
    is_whole(person, what)
    person.page.evaluate("document.documentElement.dataset.prefers += ' large'")
    for size in SIZES:
        person.resize(size)
        is_large_and_whole(person, what)
    person.resize(SMALLEST)


def test_a_strangers_pages_in_german_have_one_action_pass_axe_and_fit_the_smallest_phone(people):
    person, found = people(keeps_pages=True, locale="de-DE").before_each_page(AXE_SCRIPT), {}
    person.excuse(REFUSED)
    checks = [(LAPTOP, faults), (SMALLEST, cut_off)]
    for address in [*ADDRESSES, *PLAIN]:
        assert len(gold_buttons(person.visit(address))) <= 1, address
        for size, check in checks:
            person.resize(size)
            found[address, size] = check(person)
        # The next page starts at the size that this one ended at.
        checks.reverse()
    assert {place: each for place, each in found.items() if each} == {}


def test_a_players_pages_fit_with_larger_text_and_are_large_and_whole_with_longer_labels(people):
    person = people(size=SMALLEST, keeps_pages=True).named(WIDEST_NAME).start_daily("cells")
    person.excuse(REFUSED)
    person.resign()
    person.page.locator("#result").get_by_role("button", name="Share").click()
    is_whole(person, "share")
    person.keys("Escape")
    person.button("Show result").click()
    is_whole_and_can_be_large(person, "result")
    for address in [person.game_address, "/daily/cells", "/account/sign-in", *ADDRESSES]:
        is_whole_and_can_be_large(person.visit(address), address)
    expect(person.page.locator(".top .links a").last).to_be_in_viewport(ratio=1)


def test_the_tables_dialogs_in_german_pass_axe_and_fit_the_smallest_phone(people):
    person = people(size=SMALLEST).speaking("de").visit("/cells/743")
    for name in dialogs(person):
        assert (faults(person, f"#{name}"), cut_off(person)) == ([], []), name
        assert len(gold_buttons(person)) <= 1, name
    person.play("AD-F")
    person.page.locator("#status .moves").evaluate("(moves) => (moves.textContent = '1.234')")
    assert cut_off(person) == []


def test_a_tablet_held_sideways_shows_all_four_places_and_a_narrow_phone_none(people):
    person = people(size=TABLETS[1]).speaking("fr").visit("/")
    places = person.page.locator(".top .links a")
    expect(places.last).to_be_in_viewport(ratio=1)
    person.resize((740, 360))
    places.first.focus()
    person.button("Menu et réglages").focus()
    expect(places.first).not_to_be_in_viewport(ratio=0.1)


def test_the_table_and_its_dialogs_fit_with_larger_text(people):
    person = people(size=SMALLEST).visit("/cells/743")
    for pixels in (16, 24):
        set_text(person, pixels)
        assert cut_off(person) == [], pixels
        for name in dialogs(person):
            assert cut_off(person) == [], (name, pixels)


def test_the_table_and_its_dialogs_are_large_and_whole_with_longer_labels(people):
    person = people(size=SMALLEST, touch=True).large_and_steady().visit("/cells/743")
    for size in SIZES:
        person.resize(size)
        is_large_and_whole(person, "table")
        for name in dialogs(person):
            is_large_and_whole(person, name)
