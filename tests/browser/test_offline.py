"""With the server really stopped, and a browser that keeps its profile when it is closed."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import ARGUMENTS, find_chromium
from tests.browser.person import Person
from tests.browser.positions import after
from tests.browser.wire import NETWORK_ERRORS
from tests.golden import WINS
from tests.ops.load import stored_games
from tests.people import PASSWORD
from tests.server import Server

LINE = WINS["yukon"][1].split()

_SUPPLY = """
from games.supply.models import ProvedDeal
for number in range(735, 745):
    ProvedDeal.objects.create(variant="yukon", number=number, grade="easy")
"""
_NEXT_RELEASE = """
import sys
from yukon_site import cli
from yukon_site.server import assets
assets.fingerprint = lambda: "next"
sys.exit(cli.main(["serve", "--port", sys.argv[1]]))
"""
_KEPT = """async () => (await (await caches.open("yukon")).keys()).map(({ url }) => url)"""


class Profile:
    """Stands in for a browser, so that each `Person` made of it is the same one, come back."""

    def __init__(self, browser, folder, site):
        self._chromium, self._folder, self._site = browser.browser_type, folder, site
        self.person = None

    def new_context(self, **options):
        path = find_chromium(self._chromium)
        return self._chromium.launch_persistent_context(
            self._folder, executable_path=path, args=ARGUMENTS, **options
        )

    def open(self):
        self.close()
        self.person = Person(self, self._site.url, service_workers="allow")
        self.person.excuse(NETWORK_ERRORS)
        return self.person

    def close(self):
        if person := self.person:
            self.person = None
            person.context.close()
            assert person.faults == []


@pytest.fixture
def site(tmp_path):
    with Server(tmp_path / "site").prepare(_SUPPLY) as running:
        yield running


@pytest.fixture
def profile(browser, site, tmp_path):
    made = Profile(browser, tmp_path / "profile", site)
    yield made
    made.close()


def kept(person):
    return [url.removeprefix(person.site) for url in person.page.evaluate(_KEPT)]


def test_a_packed_deal_is_won_with_no_server_and_is_saved_once_after_an_upgrade(site, profile):
    player = profile.open().visit("/offline")
    expect(player.page.locator("#pack")).to_contain_text("This deal and 9 more")
    site.stop(kill=True)

    player.visit("/offline")
    while player.page.locator("#pack").get_attribute("data-deal") != "/yukon/743":
        player.press("Next deal")
    address = player.game_address
    for move in LINE[:30]:
        player.drag(move)
    player = profile.open().visit("/")
    player.sees(after("yukon", 743, LINE[:30]))
    player.keys("u")
    for move in LINE[29:]:
        if player.button("Finish the game").is_visible():
            break
        player.drag(move)
    player.button("Finish the game").click()
    expect(player.page.locator("#pack")).to_contain_text("You won!")
    commands = player.page.evaluate(
        "(key) => JSON.parse(localStorage[key])", f"yukon queue {address}"
    )
    profile.close()

    site.command = [sys.executable, "-c", _NEXT_RELEASE]
    site.start()
    player = profile.open().visit("/rules")
    expect(player.page.locator("#messages")).to_contain_text(f"{len(commands)} moves made earlier")
    assert stored_games(site) == {address: [each["id"] for each in commands]}
    expect(player.visit("/games").page.locator(".badge.gold")).to_have_text("Won")


def test_a_game_in_hand_reloads_with_its_waiting_moves_and_signing_out_clears_it(site, profile):
    player = profile.open()
    player.post("/account/register", name="Ada", password=PASSWORD)
    player.visit("/yukon/743").play("AD-F 9S-2")
    player.until(lambda: "/" in kept(player))
    player.play("AS-F")
    site.stop(kill=True)
    player.drag("9C-3")
    shown = player.layout()
    player.page.reload()
    expect(player.page.locator("#unsent")).to_have_text("No connection: 1 move waiting.")
    assert (player.layout(), player.version) == (shown, 3)
    player.visit("/daily").page.get_by_role("link", name="Continue your game").click()
    player.until(player.layout, shown)

    site.command = [sys.executable, "-c", _NEXT_RELEASE]
    site.start()
    player.reaches(4)
    files = "() => performance.getEntriesByType('resource').map(({ name }) => name)"
    loaded = [url for url in player.visit("/").page.evaluate(files) if "/static/" in url]
    assert {url.split("/")[4] for url in loaded} == {"next"}
    player.until(lambda: {url.split("/")[2] for url in kept(player) if "/static/" in url}, {"next"})

    player.visit("/account").press("Sign out")
    player.until(lambda: kept(player), [])
    assert player.page.evaluate("Object.keys(localStorage)") == []


def test_a_game_that_ended_elsewhere_is_not_in_hand_with_no_server(site, profile):
    player = profile.open().visit("/yukon/743")
    player.play("AD-F")
    player.until(lambda: "/" in kept(player))
    ended = player.game_address
    player.visit("/rules").post(f"{ended}/move", id="last", version=1, move="resign")
    offered = player.visit("/").game_address
    leads_to = "async () => (await caches.match('/')).headers.get('Location')"
    player.until(lambda: player.page.evaluate(leads_to), offered)


def test_moves_that_waited_are_not_sent_for_someone_who_was_signed_out_meanwhile(site, profile):
    player = profile.open().named("Ada").visit("/offline")
    expect(player.page.locator("#pack")).to_contain_text("This deal and 9 more")
    player.visit("/offline")
    while player.page.locator("#pack").get_attribute("data-deal") != "/yukon/743":
        player.press("Next deal")
    site.stop(kill=True)
    player.drag("AD-F")
    player.until(player.waiting, ["AD-F"])
    profile.close()
    site.shell("from games.players.models import Device; Device.objects.all().delete()")
    site.start()
    player, posted = profile.open(), []
    player.context.on("request", lambda request: posted.append(request.method == "POST"))
    player.visit("/rules").until(lambda: kept(player), [])
    assert (any(posted), player.waiting(), stored_games(site)) == (False, [], {})
