"""axe-core on the states of a game. The keyboard's tests have it under way.

`test_pages.py` has the other pages, and the dialogs.
"""

from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.person import PHONE
from tests.browser.positions import FINISHABLE


def test_axe_finds_no_serious_fault_as_a_game_is_watched_won_replayed_and_listed(people, dealer):
    player = dealer.seat(people(), **FINISHABLE)
    watcher = people(size=PHONE).visit(player.page.url)
    assert faults(watcher) == []
    watcher.leave()
    player.button("Finish the game").click()
    expect(player.page.locator("#result")).to_be_visible()
    assert faults(player) == []
    assert faults(player.visit(player.game_address + "?move=0")) == []
    assert faults(player.visit("/games")) == []


def test_axe_finds_no_serious_fault_in_a_sealed_game_or_its_leaderboard(player, remote):
    remote.post("/daily/yukon/start")
    assert faults(player.visit(remote.address)) == []
    player.post("/daily/yukon/start")
    assert faults(player.visit("/daily/yukon")) == []


def test_axe_finds_a_nameless_button_and_faint_text(player):
    player.visit("about:blank").page.set_content(
        '<button></button><p style="color: #eee">Faint</p>'
    )
    found = {(scheme, rule) for scheme, rule, _ in faults(player)}
    assert {("light", "button-name"), ("dark", "color-contrast")} <= found


def test_the_policy_is_strict_enough_to_stop_an_inline_style(player):
    player.visit("/feedback").page.evaluate("document.body.setAttribute('style', 'color: red')")
    player.until(lambda: any(fault.startswith("CSP") for fault in player.faults))
    player.excuse("CSP|Content Security Policy")
