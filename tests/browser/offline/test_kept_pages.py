"""What opens with no server."""

import sys

from playwright.sync_api import expect

from tests.browser.offline.travelling import kept, lines, pack, turn_to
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


def test_a_packed_deal_is_won_with_no_server_and_is_saved_once_after_an_upgrade(site, profile):
    player = pack(profile.open())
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


def test_a_deal_that_was_put_aside_or_resigned_is_there_after_back(site, cable, profile):
    player = turn_to(pack(profile.open()), 743)
    cable.cut()
    player.drag(LINE[0])
    player.press("Next deal")
    expect(player.page.locator("#messages")).to_contain_text("Connect within a week.")
    player.page.go_back()
    player.sees(after("yukon", 743, LINE[:1]))
    player.button("New").click()
    player.button("Resign").click()
    player.button("Yes, resign").click()
    expect(player.page.locator("#pack")).to_contain_text("You resigned.")
    player.press("Next deal")
    player.page.go_back()
    expect(player.page.locator("#pack")).to_contain_text("You resigned.")
    player.keys("u")
    cable.mend()
    expect(player.page.locator("#result")).to_be_visible()
    assert [moves for _, moves in lines(site)] == [[LINE[0], "resign"]]


def test_a_tunnels_error_page_or_silence_is_no_connection_until_the_site_is_back(cable, profile):
    player = profile.open().visit("/yukon/743")
    player.play("AD-F")
    player.until(lambda: "/" in kept(player))
    player.visit("/feedback").page.get_by_role("textbox").first.fill("Good game")
    cable.answer(404)
    player.button("Send").click(no_wait_after=True)
    expect(player.notice).to_contain_text("The server did not answer.")
    expect(player.page.get_by_role("textbox").first).to_have_value("Good game")
    player.visit("/").sees(after("yukon", 743, ["AD-F"]))
    for status in (404, None):
        cable.answer(status)
        expect(player.visit("/rules").page.locator("h1")).to_have_text("No connection")
    cable.cut()
    cable.mend()
    expect(player.page.locator("h1")).to_contain_text("Yukon")


def test_a_copy_catches_up_and_takes_a_new_language_once_the_server_is_back(site, cable, profile):
    player = profile.open().visit("/yukon/743")
    player.play("AD-F")
    player.until(lambda: "/" in kept(player))
    address = player.game_address
    player.visit("/rules").post(f"{address}/move", id="elsewhere", version=1, move="9S-2")
    cable.cut()
    assert player.visit("/").version == 1
    cable.mend()
    player.until(lambda: player.page.locator('[data-version="2"]').count(), 1)

    cable.cut()
    player.button("Menu and settings").click()
    player.page.locator("#my-language").select_option("de")
    player.page.locator("#language button").click()
    expect(player.notice).to_contain_text("your settings will be saved")
    cable.mend()
    expect(player.page.locator("html")).to_have_attribute("lang", "de")
    player.until(lambda: ",de," in player.page.evaluate("localStorage['yukon kept as']"))
    cable.cut()
    expect(player.visit(address).page.locator("#status")).to_contain_text("2 Züge")
    assert "score" not in player.page.locator("#status").inner_text().lower()
