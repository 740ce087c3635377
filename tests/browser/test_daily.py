import re

from playwright.sync_api import expect

from tests.browser.person import SMALLEST
from tests.browser.wire import NOTE_CONNECTION

AHEAD = "Pacific/Kiritimati"


def test_the_friends_board_takes_the_lead_live_and_the_deal_stays_sealed(friends):
    ada, ben = friends
    scope = ada.visit("/daily/cells").page.locator(".scopes [aria-current]")
    expect(scope).to_have_text("World")
    ben.start_daily("cells").play(f"{ben.layout()['1'][0]}-C1", ben.key_in)
    expect(scope).to_have_text("Friends")
    expect(ada.page.locator("#leaderboard tbody")).to_have_text(re.compile(r"1\s*Ben\s*playing"))

    ada.visit(ben.game_address)
    expect(ada.page.locator("[data-card]")).to_have_count(0)
    ben.play("undo")
    ada.reaches(2)
    ada.page.get_by_text("Just watch instead").click()
    ada.press("Give up my try and watch")
    assert ada.layout() == ben.layout()


def test_a_result_fits_a_small_phone_is_shared_and_reaches_the_open_daily_pages(people):
    onlooker, player = people().visit("/daily/russian"), people(size=SMALLEST)
    onlooker.page.evaluate("window.notReloaded = true")
    name = player.visit("/daily/russian").page.get_by_label("Your name on the leaderboard")
    name.fill("<b>Robin</b>")
    player.press("Start")
    row = onlooker.page.locator("#leaderboard tr", has_text="<b>Robin</b>")
    expect(row).to_contain_text("playing")
    attempt = player.another_tab().visit("/daily/russian").page.locator("#attempt")
    expect(attempt).to_contain_text("the clock is running")

    player.resign()
    result = player.page.locator("#result")
    expect(result).to_contain_text("Rank")
    expect(result.locator("#picture")).to_be_attached()
    expect(result.locator(".next-steps .primary")).to_be_in_viewport(ratio=1)
    expect(row).not_to_contain_text("playing")
    assert onlooker.page.evaluate("window.notReloaded")
    expect(attempt).to_contain_text("Copy my result")
    result.get_by_role("button", name="Share").click()
    expect(player.page.locator("#share #result-text")).to_be_visible()


def test_a_first_visit_by_a_link_gets_its_own_date_and_after_a_flight_each_tab_the_new_one(player):
    page = player.fly_to(AHEAD).before_each_page(NOTE_CONNECTION).visit("/daily/alaska").page
    expect(page.locator("#attempt h2")).to_have_text("Monday 11 March")
    # It rounds up, so the first minute of a run has the whole 22 hours.
    expect(page.locator(".countdown")).to_contain_text(re.compile("midnight, in (21 h|22 h 0 min)"))
    other = player.another_tab().fly_to(AHEAD).before_each_page(NOTE_CONNECTION)
    tabs = [player, other.visit("/daily/alaska")]
    # A socket that opened after the flight would itself bring the new date.
    for tab in tabs:
        tab.page.wait_for_function("() => window.connected")
    name = page.get_by_label("Your name on the leaderboard")
    name.fill("Gertrud")
    for tab in tabs:
        tab.fly_to("UTC").out_of_sight(False)
        expect(tab.page.locator("#attempt h2")).to_have_text("Sunday 10 March")
    expect(name).to_have_value("Gertrud")
    expect(name).to_be_focused()


def test_a_first_visit_to_a_game_of_ones_own_date_offers_its_deal(player, remote):
    remote.http.cookies["yukon_zone"] = AHEAD
    assert "11 March" in remote.post("/daily/alaska/start").text
    page = player.fly_to(AHEAD).visit(remote.address).page
    expect(page.get_by_text("Play it first")).to_be_visible()


def test_the_focus_stays_with_a_leaderboard_that_takes_its_links_place(player):
    def not_yet(route):
        route.fulfill(status=204, headers={"Yukon": "1"})

    for address in ("/daily/yukon", "/rated"):
        player.page.route(re.compile(r"\?(board|among)="), not_yet)
        player.visit(address).page.get_by_role("link", name="Leaderboard").focus()
        player.page.unroute_all()
        player.page.evaluate("dispatchEvent(new Event('online'))")
        expect(player.page.get_by_role("heading", name="Leaderboard")).to_be_focused()
