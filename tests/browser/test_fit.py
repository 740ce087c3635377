"""Nothing covers the cards, and what a game adds to its table fits the smallest phone."""

from playwright.sync_api import expect

from tests.browser.fit import WIDEST_NAME, cut_off
from tests.browser.person import PHONE, SMALLEST
from tests.browser.positions import thirty_face_up
from tests.browser.tab import LAPTOP
from tests.browser.wire import NETWORK_ERRORS
from tests.remote import Remote

_OVERLAPPED = """() => {
  const { top, bottom } = document.querySelector("#messages").getBoundingClientRect();
  return [...document.querySelectorAll("#stage, .caption, .tools, #task")].filter((each) => {
    const box = each.getBoundingClientRect();
    return box.top < bottom - 0.5 && box.bottom > top + 0.5;
  }).map((each) => each.className);
}"""


def covers_nothing(person, css):
    for size in (SMALLEST, PHONE, (640, 360), LAPTOP):
        person.resize(size)
        expect(person.page.locator(css)).to_be_in_viewport(ratio=0.99)
        assert (person.page.evaluate(_OVERLAPPED), cut_off(person)) == ([], []), size


def test_messages_cover_no_card_caption_or_instruction(player, dealer):
    player.excuse(f"422|{NETWORK_ERRORS}")
    player.visit("/learn").drag("AD-F")
    covers_nothing(player, "#notice")
    dealer.seat(player, **thirty_face_up()).context.set_offline(True)
    width = player.box("7")["width"]
    player.keys("/", *"9c-1", "Enter", "Escape")
    covers_nothing(player, "#unsent")
    assert player.box("7")["width"] == width


def test_no_way_forward_is_said_covers_nothing_and_can_be_put_away(player, dealer):
    columns = "KH JH QH / KS / - / - / - / - / -"
    dealer.seat(player, columns, variant="russian", home="KC KD TH QS").play("KS-F")
    player.hears("no way forward")
    covers_nothing(player, ".stuck")
    notice = player.page.locator(".stuck")
    notice.get_by_role("button", name="Close").click()
    player.play("KH-2")
    expect(notice).to_be_hidden()


def test_a_race_of_eight_fits_the_smallest_screen(people, server):
    host = people(size=SMALLEST).named(WIDEST_NAME)
    race = host.visit(host.post("/race").url).page.url
    for name in ["Margaret", "Marcus", "Ben", "Dora", "Emil", "Farida", WIDEST_NAME]:
        racer = Remote(server)
        racer.open("/feedback")
        racer.post(f"{race}/join", name=name)
    expect(host.page.locator("#race li")).to_have_count(8)
    assert cut_off(host) == []
    host.press("Start")
    host.page.wait_for_url("**/game/*")
    expect(host.page.locator("#rivals bdi")).to_have_count(3)
    whole = "(all) => all.map((name) => name.scrollWidth <= name.clientWidth)"
    assert host.page.locator("#rivals bdi").evaluate_all(whole) == [True] * 3
    assert cut_off(host.enlarge_text()) == []
    assert cut_off(host.visit(race)) == []
