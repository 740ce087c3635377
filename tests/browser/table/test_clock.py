"""The clock and the counters: out of sight, offline, and in a second tab."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.wire import NETWORK_ERRORS, Wire


def face(person):
    return person.page.locator("#status .clock b")


def stored(person):
    """The whole minutes on the server's clock, and whether it runs."""
    html = person.context.request.get(person.game_address).text()
    ms, runs_for = (int(re.search(f'data-{name}="(\\d+)"', html)[1]) for name in ("ms", "runs-for"))
    return ms // 60_000, runs_for > 0


def minutes_pass(person, count):
    person.page.clock.fast_forward(60_000 * count)


@pytest.fixture
def player(people):
    player = people(with_clock=True)
    player.excuse(NETWORK_ERRORS)
    return player.visit("/yukon/743")


def test_the_clock_starts_with_a_move_stops_out_of_sight_and_freezes_at_the_end(player):
    minutes_pass(player, 2)
    expect(face(player)).to_have_text("0:00")
    wire = Wire(player)
    player.drag("AD-F")
    player.out_of_sight()
    with player.page.expect_response("**/clock"):
        wire.release()
    assert stored(player) == (0, False), "the move arrived after the page was hidden"
    player.out_of_sight(False)
    player.until(lambda: stored(player), (0, True))
    minutes_pass(player, 2)
    player.out_of_sight()
    player.until(lambda: stored(player), (2, False))
    minutes_pass(player, 3)
    player.out_of_sight(False)
    player.until(lambda: stored(player), (2, True))
    player.resign()
    minutes_pass(player, 2)
    expect(face(player)).to_have_text(re.compile("^2:"))
    layout = player.layout()
    player.keys("Escape")
    player.drag("9S-2")
    assert player.layout() == layout


def test_the_clock_and_counters_go_on_offline_and_only_time_in_sight_is_stored(player):
    player.context.set_offline(True)
    player.drag("AD-F")
    minutes_pass(player, 2)
    player.out_of_sight()
    minutes_pass(player, 5)
    player.out_of_sight(False)
    player.drag("9S-2")
    player.drag("AS-F")
    expect(player.page.locator("#status")).to_have_text(
        re.compile(r"2\s+score\s+3\s+moves\s+2:\d\d\s+time"), use_inner_text=True
    )
    player.context.set_offline(False)
    player.reaches(3)
    assert stored(player) == (2, True)


def test_a_reopened_game_takes_its_time_from_a_pause_that_never_reached_the_server(player):
    player.play("AD-F")
    minutes_pass(player, 2)
    player.page.evaluate("() => { navigator.sendBeacon = () => false; }")
    player.out_of_sight()
    assert stored(player) == (0, True)
    tab = player.another_tab().visit(player.game_address)
    expect(face(tab)).to_have_text(re.compile("^2:"))
    tab.until(lambda: stored(tab), (2, True))


def test_the_clock_runs_on_when_a_second_tab_closes(player):
    player.play("AD-F")
    tab = player.another_tab().visit(player.game_address)
    with player.page.expect_response("**/clock"):
        tab.visit("/feedback")
    assert stored(player) == (0, True)


def test_a_ranked_clock_runs_on_out_of_sight_and_its_table_says_when_time_is_up(people, server):
    player = people(with_clock=True).start_daily("yukon")
    player.excuse(NETWORK_ERRORS)
    player.out_of_sight()
    minutes_pass(player, 2)
    expect(face(player)).to_have_text(re.compile("^2:"))
    assert stored(player) == (0, True)

    game = player.game_address.split("/")[-1]
    player.context.set_offline(True)
    server.sql(f"UPDATE play_game SET ends_by = created_at WHERE public_id = '{game}'")
    with player.page.expect_request("**/clock"):
        minutes_pass(player, 13 * 60)
        # The table looks at its clock before a pause, and acts after it.
        minutes_pass(player, 1)
    player.context.set_offline(False)
    expect(player.page.locator("#result")).to_contain_text("Out of time")
