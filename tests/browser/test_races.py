import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.person import SMALLEST
from tests.browser.wire import NETWORK_ERRORS
from tests.golden import DEAL, LINE
from tests.server import BRISK, Server


@pytest.fixture
def own_server(tmp_path):
    """Its next race has the golden deal."""
    supply = "from tests.supply import *; supply_golden_deal(); fill_supply()"
    with Server(tmp_path, env=BRISK).prepare(supply) as server:
        yield server


def test_racers_and_their_screen_outlast_a_restart_and_each_go_on_by_themselves(own_server, people):
    ada, ben = people(own_server).named("Ada"), people(own_server, with_clock=True).named("Ben")
    screen = ada.another_tab()
    for each in (ada, ben, screen):
        each.reconnecting_soon().excuse(NETWORK_ERRORS)
    ada.visit("/race").press("Race friends")
    race = ada.page.url
    screen.visit(f"{race}/screen").page.evaluate("window.neverReloaded = true")
    ben.post(f"{race}/join")
    expect(screen.page.locator("#arrivals li")).to_have_text(["Ada", "Ben"])
    expect(ada.page.locator("#race li")).to_have_count(2)
    assert faults(ada) == []

    ben.visit("/feedback").page.locator("textarea").fill("Half a thought")
    # As when a menu of the browser's own has swallowed the release.
    ben.page.dispatch_event("textarea", "pointerdown")
    screen.button("Start").click()
    ada.page.wait_for_selector("#stage [data-card]")
    ben.skip_a_pause().page.wait_for_selector("#stage [data-card]")
    assert not ada.page.locator("#starting").is_visible()
    screen.page.wait_for_selector("#act-round")

    own_server.stop(kill=True)
    # So that the rematch's can be seen.
    own_server.env["YUKON_TEST_COUNTDOWN"] = "60"
    own_server.start()
    ben.play("AD-F")
    expect(ada.page.locator("#rivals label b")).to_have_text("1%")
    leader, other = (screen.page.locator("#leaders li", has_text=name) for name in ("Ben", "Ada"))
    expect(leader.locator("b")).to_have_text("1")
    assert leader.bounding_box()["y"] < other.bounding_box()["y"]
    assert faults(screen) == []

    *most, last = LINE.split()
    ada.play_unseen(most)
    ada.play(last, ada.key_in)
    ada.page.locator("#result").get_by_role("button", name="Share").click()
    expect(ben.notice).to_contain_text("Ada has finished first")
    ben.resign()
    expect(ada.page.locator("#beat-link")).to_be_visible()
    expect(ada.page.locator("#share")).not_to_contain_text("sealed")
    expect(ben.skip_a_pause().page.locator("#race h2")).to_have_text("Ada wins")
    assert faults(ben) == []
    ben.page.get_by_role("link", name="Back to what you were doing").click()
    expect(ben.page.locator("textarea")).to_have_value("Half a thought")
    screen.page.wait_for_selector('#stage [data-pile="FD"] [data-card]')

    for racer in (ada, ben):
        rematch = racer.leave().post(f"{race}/rematch").url
    expect(screen.page.locator("#act-countdown")).to_be_visible()
    assert screen.page.locator(".card").count() == 0
    assert (screen.page.url, screen.page.evaluate("neverReloaded")) == (f"{rematch}/screen", True)


def test_beat_my_game_shows_the_rivals_pace_and_says_on_a_small_screen_that_it_is_won(people):
    player = people().named("Ada").resume(DEAL, "AD-F 9S-2 AS-F")
    player.resign()
    player.page.locator("#result").get_by_role("button", name="Share").click()
    friend = people(size=SMALLEST).speaking("de").large_and_steady()
    friend.visit(player.page.locator("#beat-link").input_value())
    friend.page.locator("main form .primary").click()
    expect(friend.page.locator("#ghost b")).to_have_text(re.compile(r"^0\s?%"))
    friend.play("9S-2", friend.key_in)
    expect(friend.page.locator("#ghost b")).to_have_text(re.compile(r"^4\s?%"))
    friend.play(" ".join(move for move in LINE.split()[:4] if move != "9S-2"), friend.key_in)
    expect(friend.page.locator("#target .beaten")).to_be_in_viewport(ratio=1)
