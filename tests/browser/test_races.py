from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.wire import NETWORK_ERRORS
from tests.golden import DEAL, LINE
from tests.server import Server

# A race has a real countdown.
COUNTDOWN_MS = 30_000


def test_racers_are_called_to_the_table_outlast_a_restart_and_find_their_way_back(people, tmp_path):
    supply = "from tests.supply import *; supply_golden_deal(); fill_supply()"
    with Server(tmp_path).prepare(supply) as server:
        ada, ben = racers = [people(server).named(name) for name in ("Ada", "Ben")]
        ada.visit(race := ada.post("/race").url)
        ben.post(f"{race}/join")
        for racer in racers:
            racer.excuse(NETWORK_ERRORS)
        ben.visit("/feedback").page.locator("textarea").fill("Half a thought")
        # As when a menu of the browser's own has swallowed the release.
        ben.page.dispatch_event("textarea", "pointerdown")
        expect(ada.page.locator("#race li")).to_have_count(2)
        assert faults(ada) == []
        ada.press("Start")
        for racer in racers:
            racer.page.wait_for_selector("#stage [data-card]", timeout=COUNTDOWN_MS)
        assert not ada.page.locator("#starting").is_visible()
        ben.play("AD-F")
        expect(ada.page.locator("#rivals label b")).to_have_text("1%")

        server.stop(kill=True)
        server.start()
        *most, last = LINE.split()
        ada.play_unseen(most)
        ada.play(last, ada.key_in)
        ada.page.locator("#result").get_by_role("button", name="Share").click()
        expect(ben.notice).to_contain_text("Ada has finished first", timeout=COUNTDOWN_MS)
        ben.resign()
        expect(ada.page.locator("#beat-link")).to_be_visible()
        expect(ada.page.locator("#share")).not_to_contain_text("sealed")
        expect(ben.page.locator("#race h2")).to_have_text("Ada wins", timeout=COUNTDOWN_MS)
        assert faults(ben) == []
        ben.page.get_by_role("link", name="Back to what you were doing").click()
        expect(ben.page.locator("textarea")).to_have_value("Half a thought")
        for racer in racers:
            racer.context.close()


def test_beat_my_game_shows_the_rivals_pace_as_the_clock_runs(people):
    player = people().named("Ada").visit(DEAL)
    player.play("AD-F 9S-2 AS-F")
    player.resign()
    player.page.locator("#result").get_by_role("button", name="Share").click()
    friend = people().visit(player.page.locator("#beat-link").input_value())
    friend.press("Take it on")
    expect(friend.page.locator("#ghost b")).to_have_text("0%")
    friend.play("9S-2")
    expect(friend.page.locator("#ghost b")).to_have_text("4%", timeout=COUNTDOWN_MS)
    friend.resign()
    expect(friend.page.locator("#result")).to_contain_text("You lost the challenge. Ada reached 4%")


def test_someone_alone_races_the_computer_and_then_watches_it_play_on(player, server):
    server.wait_for_solver()
    player.visit("/race").page.get_by_label("The computer’s strength").select_option("5")
    player.press("Race the computer")
    player.page.wait_for_selector("#stage [data-card]", timeout=COUNTDOWN_MS)
    expect(player.page.locator("#rivals")).to_contain_text("Expert")
    player.resign()
    player.page.get_by_role("link", name="The race", exact=True).click()
    player.page.get_by_role("link", name="Watch", exact=True).click()
    player.reaches(player.version + 1)
