"""axe-core on every page and dialog, in both themes. To cover a new page, add it to a table."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.person import PHONE
from tests.browser.positions import FINISHABLE

# Pages that anyone can open.
ADDRESSES = ["/daily", "/games", "/learn", "/rules/yukon", "/solve", "/deal?number=x", "/nowhere"]
ADDRESSES += ["/live", "/race", "/friends", "/feedback", "/account", "/account/register"]
ADDRESSES += ["/puzzles", "/offline", "/offline/no-connection"]


def playing(people, dealer):
    player = people().visit("/cells/743")
    player.play("AD-F 2D-C1", player.key_in)
    return player


def watching(people, dealer):
    return people(size=PHONE).visit(dealer.seat(people(), **FINISHABLE).page.url)


def won(people, dealer):
    player = dealer.seat(people(), **FINISHABLE)
    player.button("Finish the game").click()
    expect(player.page.locator("#result")).to_be_visible()
    return player


def replay(people, dealer):
    player = won(people, dealer)
    return player.visit(player.game_address + "?move=0")


def own_games(people, dealer):
    return dealer.seat(people(), **FINISHABLE).visit("/games")


def started_daily(people):
    player = people().visit("/daily/yukon")
    player.button("Start").click()
    player.page.wait_for_url("**/game/*")
    return player


def leaderboard(people, dealer):
    return started_daily(people).visit("/daily/yukon")


def sealed_game(people, dealer):
    return people().visit(started_daily(people).page.url)


# Pages that take some getting to. Each returns a person who is looking at one.
SCENES = [playing, watching, won, replay, own_games, leaderboard, sealed_game]


@pytest.mark.parametrize("address", ADDRESSES)
def test_axe_finds_no_serious_fault_at_an_address(player, address):
    if address in ("/deal?number=x", "/nowhere"):
        player.excuse("status of 40[04]")
    assert faults(player.visit(address)) == []


@pytest.mark.parametrize("scene", SCENES)
def test_axe_finds_no_serious_fault_in_a_scene(people, dealer, scene):
    assert faults(scene(people, dealer)) == []


def test_axe_finds_no_serious_fault_in_any_dialog_of_the_table(people):
    player = people(size=PHONE).visit("/yukon/743")
    names = player.page.locator("dialog.panel").evaluate_all("(all) => all.map(({id}) => id)")
    assert {"menu", "new", "share", "aids", "keys"} <= set(names)
    for name in names:
        player.page.locator(f'[commandfor="{name}"]').first.evaluate("(button) => button.click()")
        expect(player.page.locator(f"#{name}")).to_be_visible()
        assert faults(player, f"#{name}") == [], name


def test_the_policy_is_strict_enough_to_stop_an_inline_style(player):
    player.visit("/daily").page.evaluate("document.body.setAttribute('style', 'color: red')")
    player.until(lambda: any(fault.startswith("CSP") for fault in player.faults))
    player.excuse("CSP|Content Security Policy")
