"""The server is killed, and comes back as the next release."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.offline.travelling import kept, pack, packing_site, turn_to
from tests.browser.person import OUTBOX
from tests.browser.positions import after
from tests.golden import WINS
from tests.ops.load import stored_games
from tests.people import PASSWORD

LINE = WINS["yukon"][1].split()

_NEXT_RELEASE = """
import sys
from yukon_site import cli
from yukon_site.server import assets
assets.fingerprint = lambda: "next"
sys.exit(cli.main(["serve", "--port", sys.argv[1]]))
"""


@pytest.fixture
def site(tmp_path):
    with packing_site(tmp_path / "site") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def test_a_packed_deal_is_won_with_no_server_and_is_saved_once_after_an_upgrade(site, profile):
    player = pack(profile.open())
    site.stop(kill=True)

    player.visit("/offline").press("Next deal")
    address = turn_to(player, 743).game_address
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
    player.page.reload()
    expect(player.page.locator("#pack")).to_contain_text("You won!")
    commands = player.page.evaluate(OUTBOX)
    profile.close()

    site.command = [sys.executable, "-c", _NEXT_RELEASE]
    site.start()
    player = profile.open().visit("/rules")
    expect(player.page.locator("#messages")).to_contain_text(f"{len(commands)} moves made earlier")
    assert stored_games(site) == {address: [each["id"] for each in commands]}
    expect(player.visit("/games").page.locator(".badge.gold")).to_have_text("Won")


def test_a_game_in_hand_reloads_with_its_waiting_moves_and_signing_out_clears_it(site, traveller):
    player = traveller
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
