import re

from playwright.sync_api import expect

from tests.browser.wire import NETWORK_ERRORS
from tests.server import Server


def test_the_friends_board_takes_the_lead_live_and_the_deal_stays_sealed(friends):
    ada, ben = (person.visit("/daily/cells") for person in friends)
    scope = ada.page.locator(".scopes [aria-current]")
    expect(scope).to_have_text("World")
    ben.press("Start")
    ben.play(f"{ben.layout()['1'][0]}-C1", ben.key_in)
    expect(scope).to_have_text("Friends")
    expect(ada.page.locator("#leaderboard tbody")).to_have_text(re.compile(r"1\s*Ben\s*playing"))

    ada.visit(ben.game_address)
    expect(ada.page.locator("[data-card]")).to_have_count(0)
    ben.play("undo")
    ada.reaches(2)
    ada.page.get_by_text("Just watch instead").click()
    ada.press("Give up my ranked attempt and watch")
    assert ada.layout() == ben.layout()


def test_a_daily_result_appears_on_another_browsers_leaderboard_without_a_reload(people):
    onlooker, player = people().visit("/daily/yukon"), people().visit("/daily/yukon")
    onlooker.page.evaluate("window.notReloaded = true")
    player.page.get_by_label("Your name on the leaderboard").fill("<b>Robin</b>")
    player.button("Start").click()
    player.page.wait_for_url("**/game/*")
    row = onlooker.page.locator("#leaderboard tr", has_text="<b>Robin</b>")
    expect(row).to_contain_text("playing")
    player.resign()
    expect(player.page.locator("#result")).to_contain_text("Rank")
    expect(row).not_to_contain_text("playing")
    assert onlooker.page.evaluate("window.notReloaded")


def test_the_open_daily_page_learns_that_the_attempt_has_ended_and_share_has_the_result(player):
    player.visit("/daily/russian").press("Start")
    page = player.another_tab().visit("/daily/russian").page
    expect(page.locator("#attempt")).to_contain_text("under way")
    player.resign()
    expect(page.locator("#attempt")).to_contain_text("Copy my result")
    player.page.locator("#result").get_by_role("button", name="Share").click()
    expect(player.page.locator("#share #result-text")).to_be_visible()


def test_a_table_left_open_says_when_the_days_time_is_up(people, tmp_path):
    server = Server(tmp_path).prepare()
    with server:
        player = people(server)
        player.excuse(NETWORK_ERRORS)
        player.page.clock.install()
        player.visit("/daily/yukon").press("Start")
        server.stop()
        player.page.clock.fast_forward("13:00:00")
        server.move_clock(13 * 3600)
        server.start()
        expect(player.page.locator("#result")).to_contain_text("Out of time")
        player.context.close()


def test_a_first_visit_by_a_link_gets_the_deal_of_its_own_date(people):
    page = people(timezone_id="Pacific/Kiritimati").visit("/daily/alaska").page
    expect(page.locator("#attempt h2")).to_have_text("Monday 11 March")
    expect(page.locator(".countdown")).to_contain_text("at midnight, in 21 h")


def test_a_first_visit_to_a_game_of_ones_own_date_offers_its_deal(people):
    player, visitor = (people(timezone_id="Pacific/Kiritimati") for _ in range(2))
    player.visit("/rules").visit("/daily/alaska").press("Start")
    expect(visitor.visit(player.game_address).page.get_by_text("Play it first")).to_be_visible()


def test_after_a_flight_every_open_tab_goes_by_the_new_date(player):
    tabs = [player.visit("/daily/alaska"), player.another_tab().visit("/daily/alaska")]
    for tab in tabs:
        tab.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Kiritimati"})
        tab.out_of_sight(False)
        expect(tab.page.locator("#attempt h2")).to_have_text("Monday 11 March")


def test_the_chart_leaves_the_results_first_button_in_sight_on_a_small_phone(people):
    player = people(size=(320, 568)).visit("/daily/yukon")
    player.press("Start")
    player.resign()
    expect(player.page.locator("#result #picture")).to_be_attached()
    expect(player.page.locator("#result .next-steps .primary")).to_be_in_viewport(ratio=1)
