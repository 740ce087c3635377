"""axe-core on every page and dialog, in both themes. To cover a new page, add it to `ADDRESSES`."""

from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.person import PHONE
from tests.browser.positions import FINISHABLE

# Pages that anyone can open.
ADDRESSES = ["/daily", "/games", "/learn", "/rules/yukon", "/solve", "/deal?number=x", "/nowhere"]
ADDRESSES += ["/live", "/race", "/friends", "/feedback", "/account", "/account/register"]
ADDRESSES += ["/puzzles", "/offline", "/offline/no-connection", "/notifications"]


def test_axe_finds_no_serious_fault_at_an_address(people):
    player = people(keeps_pages=True)
    player.excuse(r"status of 40[04].*(/deal\?number=x|/nowhere)$")
    found = {address: faults(player.visit(address)) for address in ADDRESSES}
    assert {address: each for address, each in found.items() if each} == {}


def test_axe_finds_no_serious_fault_in_a_game_under_way(player):
    player.visit("/cells/743").play("AD-F 2D-C1", player.key_in)
    assert faults(player) == []


def test_axe_finds_no_serious_fault_as_a_game_is_watched_won_replayed_and_listed(people, dealer):
    player = dealer.seat(people(), **FINISHABLE)
    watcher = people(size=PHONE).visit(player.page.url)
    assert faults(watcher) == []
    watcher.page.close()
    player.button("Finish the game").click()
    expect(player.page.locator("#result")).to_be_visible()
    assert faults(player) == []
    assert faults(player.visit(player.game_address + "?move=0")) == []
    assert faults(dealer.seat(player, **FINISHABLE).visit("/games")) == []


def test_axe_finds_no_serious_fault_in_a_sealed_game_or_its_leaderboard(player, people):
    player.visit("/daily/yukon").button("Start").click()
    player.page.wait_for_url("**/game/*")
    assert faults(people().visit(player.page.url)) == []
    assert faults(player.visit("/daily/yukon")) == []


def test_axe_finds_no_serious_fault_in_any_dialog_of_the_table(people):
    player = people(size=PHONE).visit("/yukon/743")
    names = player.page.locator("dialog.panel").evaluate_all("(all) => all.map(({id}) => id)")
    assert {"menu", "new", "share", "aids", "keys"} <= set(names)
    for name in names:
        player.page.locator(f'[commandfor="{name}"]').first.evaluate("(button) => button.click()")
        expect(player.page.locator(f"#{name}")).to_be_visible()
        assert faults(player, f"#{name}") == [], name


def test_axe_finds_a_nameless_button_and_faint_text(player):
    player.visit("about:blank").page.set_content(
        '<button></button><p style="color: #eee">Faint</p>'
    )
    found = {(scheme, rule) for scheme, rule, _ in faults(player)}
    assert {("light", "button-name"), ("dark", "color-contrast")} <= found


def test_the_policy_is_strict_enough_to_stop_an_inline_style(player):
    player.visit("/daily").page.evaluate("document.body.setAttribute('style', 'color: red')")
    player.until(lambda: any(fault.startswith("CSP") for fault in player.faults))
    player.excuse("CSP|Content Security Policy")
