"""Nothing covers the cards and nothing is cut off, on the smallest phone and with large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import cut_off
from tests.browser.person import LAPTOP, PHONE
from tests.browser.positions import thirty_face_up
from tests.browser.test_accessibility import ADDRESSES
from tests.browser.wire import NETWORK_ERRORS
from tests.remote import Remote

SMALLEST = (320, 568)
WIDEST_NAME = "W" * 24

_OVERLAPPED = """() => {
  const { top, bottom } = document.querySelector("#messages").getBoundingClientRect();
  return [...document.querySelectorAll("#stage, .caption, .tools, #task")].filter((each) => {
    const box = each.getBoundingClientRect();
    return box.top < bottom - 0.5 && box.bottom > top + 0.5;
  }).map((each) => each.className);
}"""


@pytest.fixture
def phone(people):
    return people(size=SMALLEST, keeps_pages=True)


def is_whole(person, what):
    """With the usual text, and with text half as large again."""
    for pixels in (16, 24):
        person.enlarge_text(pixels).until(lambda: person.style("html", "fontSize"), f"{pixels}px")
        assert cut_off(person) == [], (what, pixels)


def covers_nothing(person, css):
    for size in (SMALLEST, PHONE, (640, 360), LAPTOP):
        person.resize(size)
        expect(person.page.locator(css)).to_be_in_viewport(ratio=0.99)
        assert (person.page.evaluate(_OVERLAPPED), cut_off(person)) == ([], []), size


def test_messages_cover_no_card_caption_or_instruction(player, dealer):
    player.excuse(f"422|{NETWORK_ERRORS}")
    player.visit("/learn").drag("AD-F")
    covers_nothing(player, "#notice")
    columns = "KH JH QH / KS / - / - / - / - / -"
    dealer.seat(player, columns, variant="russian", home="KC KD TH QS").play("KS-F")
    covers_nothing(player, ".stuck")
    dealer.seat(player, **thirty_face_up()).context.set_offline(True)
    width = player.box("7")["width"]
    player.keys("/", *"9c-1", "Enter", "Escape")
    covers_nothing(player, "#unsent")
    assert player.box("7")["width"] == width


def test_no_page_is_cut_off(phone):
    phone.excuse("status of 40[04]")
    phone.named(WIDEST_NAME).visit("/daily/cells").press("Start")
    phone.resign()
    is_whole(phone, "result")
    phone.page.locator("#result").get_by_role("button", name="Share").click()
    is_whole(phone, "share")
    for address in [phone.game_address, "/daily/cells", "/account/sign-in", *ADDRESSES]:
        is_whole(phone.visit(address), address)


def test_neither_the_table_nor_any_of_its_dialogs_is_cut_off(phone):
    is_whole(phone.visit("/cells/743"), "table")
    for name in phone.page.locator("dialog.panel").evaluate_all("(all) => all.map(({id}) => id)"):
        phone.page.locator(f'[commandfor="{name}"]').first.evaluate("(button) => button.click()")
        is_whole(phone, name)


def test_a_race_of_eight_fits_the_smallest_screen(people, server):
    host = people(size=SMALLEST).named(WIDEST_NAME)
    host.visit("/race").press("Create the race")
    race = host.page.url
    for name in ["Margaret", "Marcus", "Ben", "Dora", "Emil", "Farida", WIDEST_NAME]:
        racer = Remote(server)
        racer.open(race)
        racer.post(f"{race}/join", name=name)
    expect(host.page.locator("#race li")).to_have_count(8)
    assert cut_off(host) == []
    host.press("Start")
    host.page.wait_for_url("**/game/*")
    whole = "(all) => all.map((name) => name.scrollWidth <= name.clientWidth)"
    assert host.page.locator("#rivals bdi").evaluate_all(whole) == [True] * 3
    assert cut_off(host.enlarge_text()) == []
    assert cut_off(host.visit(race)) == []


def test_a_challenge_that_is_won_says_so_within_the_screen(people, server):
    rival = Remote(server)
    rival.open("/yukon/743")
    rival.play("resign")
    taker = people(size=SMALLEST, locale="de").large_and_steady()
    taker.visit(f"{rival.address}/beat").page.locator("main form .primary").click()
    taker.page.wait_for_selector("#target")
    taker.play("AD-F")
    expect(taker.page.locator("#target .beaten")).to_be_in_viewport(ratio=1)


def test_a_laptops_table_has_every_link_in_its_header(player):
    last = player.visit("/yukon/743").page.locator(".top").get_by_role("link", name="Your games")
    expect(last).to_be_in_viewport(ratio=1)
