"""Coming back to a game: the moves that were left waiting are sent by any page."""

import json

from playwright.sync_api import expect

from tests.browser.positions import after
from tests.browser.wire import NETWORK_ERRORS

THREE = ["AD-F", "9S-2", "AS-F"]


def test_moves_left_in_a_closed_tab_are_sent_by_any_later_page_which_leads_to_them(people):
    later = people()
    later.excuse(NETWORK_ERRORS)
    player = later.another_tab()
    player.visit("/yukon/743").context.set_offline(True)
    for move in THREE:
        player.drag(move)
    player.page.close()
    later.context.set_offline(False)
    later.visit("/feedback")
    expect(later.page.locator("#messages")).to_contain_text("3 moves made earlier are now saved.")
    assert later.waiting() == []
    later.page.get_by_role("link", name="Open the game").click()
    later.page.wait_for_url("**/game/*")
    later.sees(after("yukon", 743, THREE))


def test_a_queue_stored_by_the_first_release_is_sent_until_the_game_refuses_it(player):
    player.excuse("409")
    address = player.resume("/yukon/743", "AD-F").game_address
    commands = [(1, "9S-2"), (5, "AS-F"), (6, "undo")]
    queue = [{"id": f"old{n}", "version": n, "move": m, "expected": True} for n, m in commands]
    store = "([key, value]) => localStorage.setItem(key, value)"
    player.page.evaluate(store, [f"yukon queue {address}", json.dumps(queue)])
    told = "2 moves made earlier could not be played. The game has moved on since."
    expect(player.visit("/games").page.locator("#messages")).to_contain_text(told)
    assert (player.waiting(), player.visit(address).version) == ([], 2)
