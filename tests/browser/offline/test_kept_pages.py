"""What opens with no server."""

from playwright.sync_api import expect

from tests.browser.offline.travelling import AWAY_ERRORS, kept, lines, pack, turn_to
from tests.browser.positions import after
from tests.golden import WINS

LINE = WINS["yukon"][1].split()

_STATUS_OF = """(url) => new Promise((resolve) =>
  htmx.ajax("GET", url, { handler: (_, { xhr }) => resolve(xhr.status) }))"""
_LOSE_PATIENCE = """() => {
  self.usual = setTimeout;
  setTimeout = (action, ms) => usual(action, ms / 20);
}"""
_ANOTHER_TABS_FORM_FAILS = """() => {
  document.querySelector("#notice").replaceChildren();
  navigator.serviceWorker.dispatchEvent(new MessageEvent("message"));
}"""
_AS_IF_SENT_LONG_AGO = """() => {
  addEventListener("submit", () => (performance.now = () => Infinity));
}"""


def test_a_game_that_ended_elsewhere_is_not_in_hand_with_no_server(traveller):
    player = traveller.visit("/yukon/743")
    player.play("AD-F")
    player.until(lambda: "/" in kept(player))
    ended = player.game_address
    player.visit("/feedback").post(f"{ended}/move", id="last", version=1, move="resign")
    offered = player.visit("/").skip_a_pause().game_address
    leads_to = "async () => (await caches.match('/')).headers.get('Location')"
    player.until(lambda: player.page.evaluate(leads_to), offered)


def test_a_deal_that_was_put_aside_or_resigned_is_there_after_back(site, cable, traveller):
    player = turn_to(pack(traveller), 743)
    cable.cut()
    player.drag(LINE[0])
    player.visit("/").sees(after("yukon", 743, LINE[:1]))
    player.press("Next deal")
    expect(player.page.locator("#messages")).to_contain_text("Connect within a week.")
    player.page.go_back()
    player.sees(after("yukon", 743, LINE[:1]))
    player.button("Give up").click()
    player.button("Yes, give up").click()
    expect(player.page.locator("#pack")).to_contain_text("You gave up.")
    player.press("Next deal")
    player.page.go_back()
    expect(player.page.locator("#pack")).to_contain_text("You gave up.")
    player.keys("u")
    cable.mend()
    expect(player.page.locator("#result")).to_be_visible()
    assert [moves for _, moves in lines(site)] == [[LINE[0], "resign"]]


def test_a_tunnels_error_page_or_silence_is_no_connection_until_the_site_is_back(cable, traveller):
    player = traveller.visit("/yukon/743")
    player.play("AD-F")
    player.until(lambda: "/" in kept(player))
    # Of all forms, this is the one that could be an upload.
    player.visit("/solve").page.get_by_role("textbox").first.fill("deal: 5")
    cable.answer(404)
    player.button("Solve").click(no_wait_after=True)
    expect(player.notice).to_contain_text("The server did not answer.")
    player.page.evaluate(_ANOTHER_TABS_FORM_FAILS)
    player.next_frame()
    assert player.notice.text_content() == ""
    cable.answer(None)
    player.context.service_workers[-1].evaluate(_LOSE_PATIENCE)
    player.page.evaluate(_AS_IF_SENT_LONG_AGO)
    player.button("Solve").click(no_wait_after=True)
    expect(player.notice).to_contain_text("The server did not answer.")
    expect(player.page.get_by_role("textbox").first).to_have_value("deal: 5")
    # A browser's cache keeps this one for good.
    cable.answer(410)
    player.visit("/").sees(after("yukon", 743, ["AD-F"]))
    expect(player.visit("/feedback").page.locator("h1")).to_have_text("No connection")
    cable.answer(None)
    expect(player.visit("/feedback").page.locator("h1")).to_have_text("No connection")
    player.context.service_workers[-1].evaluate("() => { setTimeout = usual; }")
    cable.cut()
    cable.mend()
    expect(player.skip_a_pause().page.get_by_role("textbox").first).to_be_visible()
    assert player.visit("/").page.get_attribute("html", "data-kept-copy") is None


def test_with_no_worker_a_script_asks_past_a_tunnels_410_in_the_browsers_cache(cable, people):
    player = people(cable).visit("/feedback")
    player.excuse(AWAY_ERRORS)
    cable.answer(410)
    assert player.page.evaluate(_STATUS_OF, "/privacy") == 410
    cable.mend()
    assert player.page.evaluate(_STATUS_OF, "/privacy") == 200


def test_a_copy_catches_up_and_takes_a_new_language_once_the_server_is_back(cable, traveller):
    player = traveller.visit("/yukon/743")
    player.play("AD-F")
    player.until(lambda: "/" in kept(player))
    address = player.game_address
    player.visit("/feedback").post(f"{address}/move", id="elsewhere", version=1, move="9S-2")
    cable.cut()
    assert player.visit("/").version == 1
    cable.mend()
    player.skip_a_pause().until(lambda: player.page.locator('[data-version="2"]').count(), 1)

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
