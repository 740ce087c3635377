"""The server is killed, and comes back as the next release."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.offline.travelling import TWO_DEALS, Profile, kept, pack, packing_site, turn_to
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
_TYPE_UNTIL_FINISHABLE = """async (moves) => {
  for (const move of moves) {
    if (document.querySelector(".finish").checkVisibility({ visibilityProperty: true })) return;
    document.querySelector("#typed-move").value = move;
    document.querySelector("#typed").requestSubmit();
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""


@pytest.fixture
def site(tmp_path):
    with packing_site(tmp_path / "site") as running:
        running.sql(TWO_DEALS)
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def profile(browser, site, tmp_path):
    made = Profile(browser, tmp_path / "profile", site.url)
    yield made
    made.close()


def test_games_go_on_with_no_server_are_saved_once_after_an_upgrade_and_leave_with_their_player(
    site, profile
):
    player = profile.open()
    player.post("/account/register", name="Ada", password=PASSWORD)
    pack(player).visit("/cells/743").play("AD-F 9S-2")
    player.until(lambda: "/" in kept(player))
    player.play("AS-F")
    site.stop(kill=True)

    player.drag("9C-3")
    in_hand, shown = player.game_address, player.layout()
    player.page.reload()
    expect(player.page.locator("#unsent")).to_have_text("No connection: 1 move waiting.")
    assert (player.layout(), player.version) == (shown, 3)

    player.visit("/offline").press("Next deal")
    packed = turn_to(player, 743).game_address
    for move in LINE[:5]:
        player.drag(move)
    player.page.evaluate(_TYPE_UNTIL_FINISHABLE, LINE[5:30])
    player = profile.open().visit("/offline")
    player.sees(after("yukon", 743, LINE[:30]))
    player.keys("u")
    player.page.evaluate(_TYPE_UNTIL_FINISHABLE, LINE[29:])
    player.button("Finish the game").click()
    expect(player.page.locator("#pack")).to_contain_text("You won!")
    player.page.reload()
    expect(player.page.locator("#pack")).to_contain_text("You won!")
    commands = [each["id"] for each in player.page.evaluate(OUTBOX) if each["game"] == packed]
    player.page.clock.install()
    player.visit("/daily").page.get_by_role("link", name="Continue your game").click()
    player.page.wait_for_url(f"**{in_hand}")
    player.until(player.layout, shown)

    site.command = [sys.executable, "-c", _NEXT_RELEASE]
    site.start()
    player.skip_a_pause().reaches(4)
    expect(player.page.locator("#messages")).to_contain_text(f"{len(commands)} moves made earlier")
    stored = stored_games(site)
    assert (stored.keys(), stored[packed]) == ({packed, in_hand}, commands)
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.visit("/").skip_a_pause()
    loaded = [url for url in asked if "/static/" in url]
    # Chromium fetches the manifest's icons when it likes, and keeps the manifest for a day.
    own = [url for url in loaded if not url.endswith(("-192.png", "-512.png"))]
    assert {url.split("/")[4] for url in own} == {"next"}
    player.until(lambda: {url.split("/")[2] for url in kept(player) if "/static/" in url}, {"next"})
    assert site.sql(f"SELECT status FROM play_game WHERE public_id = '{packed[6:]}'") == [("won",)]

    player.visit("/account").press("Sign out")
    player.until(lambda: kept(player), [])
    left = player.page.evaluate("Object.keys(localStorage)")
    assert [key for key in left if not key.startswith("yukon pack ")] == []
