"""Waiting moves are never lost to another tab, and belong to their player."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAN
from tests.browser.offline.travelling import AWAY_ERRORS, kept_for, lines, pack, turn_to
from tests.browser.person import OUTBOX, layout_of
from tests.browser.positions import after
from tests.browser.wire import NETWORK_ERRORS, NOTE_CONNECTION, Wire
from tests.golden import WINS
from tests.people import PASSWORD

LINE = WINS["yukon"][1].split()[:3]

_OTHER_TABS_TURN_MS = 5000
_SIGN_OUT = "DELETE FROM players_device"
_LEAVE_WAITING = """(command) => {
  const given = { player: document.documentElement.dataset.visitor, expected: true, at: 1 };
  localStorage[`yukon move ${command.id}`] = JSON.stringify({ ...command, ...given });
}"""
_SPOIL = """({ id }) => {
  const key = `yukon move ${id}`;
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), move: "KS-1" });
}"""
_LEAVE_OLD_BOARDS = """for (const at of [1, 2, 3, 4, 5]) {
  localStorage[`yukon board ${at}`] = JSON.stringify({ at });
}"""
_FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size; ) {
    try { localStorage[n++] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""


def test_on_plain_http_two_tabs_that_play_one_deal_differently_keep_both_games(site, cable, people):
    site.sql("DELETE FROM supply_proveddeal WHERE number != '743'")
    by_name = SimpleNamespace(url=cable.url.replace("127.0.0.1", LAN))
    first = people(by_name, keeps_pages=True, with_clock=True).visit("/offline")
    first.excuse(AWAY_ERRORS)
    assert not first.page.evaluate("isSecureContext")
    first.play(LINE[0])
    second = first.another_tab().visit(first.game_address)
    cable.cut()
    for move in LINE[1:]:
        first.drag(move)
    second.drag("9C-3")
    second.keys("u")
    first.page.close()
    cable.mend()
    second.page.clock.fast_forward(_OTHER_TABS_TURN_MS)
    second.until(lambda: len(lines(site)), 2)
    expect(second.page.locator("#messages")).to_contain_text("Both games are kept.")
    second.until(second.waiting, [])
    expect(second.page.locator("#messages")).not_to_contain_text("now saved")
    second.sees(after("yukon", 743, LINE[:1]))
    assert sorted(moves for _, moves in lines(site)) == sorted([LINE, [LINE[0], "9C-3", "undo"]])


def test_a_tab_that_comes_into_sight_goes_on_from_the_other_tabs_moves(site, cable, traveller):
    first = turn_to(pack(traveller), 743)
    second = first.another_tab().visit(first.game_address)
    first.play(LINE[0])
    cable.cut()
    first.drag(LINE[1])
    second.until(second.waiting, LINE[1:2])
    second.out_of_sight(False)
    second.drag(LINE[2])
    cable.mend()
    second.reaches(3)
    first.until(first.waiting, [])
    assert [moves for _, moves in lines(site)] == [LINE]


def test_a_tab_whose_waiting_move_another_has_sent_goes_on_from_that_tabs_moves(
    site, cable, traveller
):
    first = turn_to(pack(traveller), 743)
    second = first.another_tab().visit(first.game_address)
    first.page.route("**/move", lambda route: route.abort())
    first.drag(LINE[0])
    second.until(second.waiting, LINE[:1])
    second.out_of_sight(False)
    second.reaches(1)
    second.play(LINE[1])
    cable.cut()
    second.drag(LINE[2])
    first.until(first.waiting, LINE[2:])
    first.out_of_sight(False)
    first.sees(after("yukon", 743, LINE))
    first.keys("u")
    first.page.unroute("**/move")
    cable.mend()
    first.skip_a_pause().reaches(4)
    assert [moves for _, moves in lines(site)] == [[*LINE, "undo"]]


def test_an_untouched_packed_table_learns_on_sight_that_its_game_has_ended(site, traveller):
    player = turn_to(pack(traveller), 743)
    player.twin(site).post(f"{player.game_address}/move", id="other", version=0, move="resign")
    player.out_of_sight(False)
    player.reaches(1)


def test_with_no_server_it_learns_that_from_the_tab_that_ended_the_game(cable, traveller):
    first = turn_to(pack(traveller), 743)
    second = first.another_tab().visit(first.game_address)
    second.resign()
    # A table tidies up the boards of games that are over, the oldest first.
    second.run(_LEAVE_OLD_BOARDS)
    second.visit("/yukon/1").skip_a_pause()
    second.until(lambda: second.page.evaluate("'yukon board 1' in localStorage"), False)
    cable.cut()
    first.out_of_sight(False)
    first.reaches(1)


def test_moves_of_another_device_can_be_undone_with_no_server(site, cable, traveller):
    player = turn_to(pack(traveller), 743)
    player.play(LINE[0])
    player.twin(site).post(f"{player.game_address}/move", id="other", version=1, move=LINE[1])
    player.out_of_sight()
    player.out_of_sight(False)
    player.reaches(2)
    cable.cut()
    player.keys("u")
    player.sees(after("yukon", 743, LINE[:1]))
    player.visit(player.game_address).keys("u", "u")
    player.sees(after("yukon", 743, []))
    assert player.waiting() == ["undo", "undo"]


@pytest.mark.parametrize("page", ["fresh", "kept"])
def test_a_move_that_builds_on_a_branch_is_never_shown_on_the_first_games_board(
    site, cable, traveller, page
):
    player = turn_to(pack(traveller), 743)
    game = player.game_address
    if page == "kept":
        player.play("9S-2")
        cable.cut()
    else:
        player.post(f"{game}/move", id="first", version=0, move="9S-2")
        cable.answer(404, only="/move")
    # As a tab leaves it that has not heard where another tab's sending took its last command.
    command = {"id": "late", "game": game, "version": 1, "after": "other", "move": "undo"}
    player.page.evaluate(_LEAVE_WAITING, command)
    player.visit(game)
    assert player.layout() == layout_of(after("yukon", 743, ["9S-2"]))

    twin = player.twin(site)
    twin.post(f"{game}/move", id="other", version=0, move="AD-F", after="").raise_for_status()
    cable.mend()
    player.skip_a_pause().until(player.waiting, [])
    assert [moves for _, moves in lines(site)] == [["9S-2"], ["AD-F", "undo"]]


def test_a_move_made_while_the_board_is_fetched_is_never_shown_on_a_game_that_has_moved_on(
    site, traveller
):
    player = turn_to(pack(traveller), 743)
    game, twin, wire = player.game_address, player.twin(site), Wire(player)
    player.drag("AD-F")
    (command,) = player.page.evaluate(OUTBOX)
    for version, (name, move) in enumerate([(command["id"], "AD-F"), ("other", "9S-2")]):
        twin.post(f"{game}/move", id=name, version=version, move=move).raise_for_status()
    wire.let_one_through()
    player.until(player.waiting, [])
    player.drag("2D-F")
    wire.let_one_through()
    wire.lose_reply()
    assert player.layout() == layout_of(after("yukon", 743, ["AD-F", "2D-F"]))
    with player.page.expect_navigation():
        wire.release()
        player.skip_a_pause()
    assert [moves for _, moves in lines(site)] == [["AD-F", "9S-2"], ["AD-F", "2D-F"]]


def test_moves_that_a_branch_refuses_are_told_of_on_its_page(site, cable, traveller):
    player = turn_to(pack(traveller), 743)
    player.excuse(f"{AWAY_ERRORS}|422")
    cable.cut()
    player.drag("9S-2")
    player.drag("AS-F")
    player.keys("u")
    player.page.evaluate(_SPOIL, player.page.evaluate(OUTBOX)[1])
    player.twin(site).post(f"{player.game_address}/move", id="other", version=0, move="AD-F")
    with player.page.expect_navigation():
        cable.mend()
        player.skip_a_pause()
    expect(player.page.locator("#messages")).to_contain_text("The move after it was not played.")
    assert [moves for _, moves in lines(site)] == [["AD-F"], ["9S-2"]]


def test_moves_wait_through_a_sign_out_and_someone_else_until_their_player_is_back(
    site, cable, traveller
):
    player = traveller
    for name in ("Ben", "Ada"):
        player.post("/account/sign-out")
        player.post("/account/register", name=name, password=PASSWORD)
    first = player.another_tab()
    address = turn_to(pack(first), 743).game_address
    ada = first.page.get_attribute("html", "data-visitor")
    assert address in kept_for(first, ada)
    cable.cut()
    first.drag(LINE[0])
    site.sql(_SIGN_OUT)
    cable.mend()
    expect(first.page.locator("#messages")).to_contain_text("Their player is not signed in here.")
    # That tab is about to load again by itself, and may have time to keep a stranger's pages.
    first.page.close()
    player.visit("/feedback").until(lambda: kept_for(player, ada), [])

    player.context.clear_cookies()
    player.post("/account/sign-in", name="Ben", password=PASSWORD)
    expect(player.visit("/feedback").page.locator("#messages")).to_contain_text("1 move is waiting")
    assert lines(site) == []
    player.post("/account/sign-in", name="Ada", password=PASSWORD)
    expect(player.visit("/feedback").page.locator("#messages")).to_contain_text("is now saved")
    assert lines(site) == [("Ada", LINE[:1])]
    player.until(lambda: address in kept_for(player, ada))


def test_moves_on_a_copy_that_outlasts_a_sign_out_are_not_the_next_players(cable, traveller):
    player = turn_to(pack(traveller.named("Ada")), 743)
    ada = player.page.get_attribute("html", "data-visitor")
    cable.cut()
    player.run("localStorage.removeItem('yukon visitor')")
    player.visit(player.game_address).drag(LINE[0])
    player.visit(player.game_address).sees(after("yukon", 743, LINE[:1]))
    assert [command["player"] for command in player.page.evaluate(OUTBOX)] == [ada]


def test_signing_out_with_moves_waiting_asks_first_and_then_clears_other_tabs(cable, traveller):
    player = traveller
    player.post("/account/register", name="Ada", password=PASSWORD)
    cable.answer(404, only="/move")
    player.visit("/yukon/743").drag(LINE[0])
    other = player.another_tab().visit("/account")
    player.visit("/account").button("Sign out").click()
    expect(player.page.locator("dialog[open] h2")).to_have_text("1 move is not saved yet")
    player.press("Sign out anyway")
    expect(other.page.locator("main")).not_to_contain_text("Ada")
    assert player.waiting() == LINE[:1]


def test_deleting_oneself_takes_the_waiting_moves_along(cable, traveller):
    player = traveller.named("Ada")
    cable.answer(404, only="/move")
    player.visit("/yukon/743").drag(LINE[0])
    player.visit("/account").page.get_by_text("Delete everything").click()
    player.page.locator("[name=sure]").check()
    assert player.waiting() == LINE[:1]
    player.press("Delete me")
    player.until(lambda: player.page.evaluate("Object.keys(localStorage)"), [])


def test_a_first_visits_moves_belong_to_the_guest_whom_the_first_one_made(player):
    player.excuse(f"{NETWORK_ERRORS}|403")
    player.visit("/yukon/743").play(LINE[0])
    cookies = player.context.cookies()
    player.page.route("**/move", lambda route: route.abort())
    player.drag(LINE[1])
    assert player.waiting() == LINE[1:2]
    player.context.clear_cookies()
    player.named("Someone else").visit("/feedback").page.unroute("**/move")
    expect(player.page.locator("#messages")).to_contain_text("Their player is not signed in here.")
    player.context.add_cookies(cookies)
    expect(player.visit("/feedback").page.locator("#messages")).to_contain_text("is now saved")


@pytest.mark.parametrize("timed", [False, True])
def test_an_untouched_table_shows_the_moves_that_it_sends_for_a_closed_tab(people, timed):
    player = people(with_clock=True)
    player.start_daily("klondike") if timed else player.visit("/klondike/743")
    other = player.another_tab().visit(player.game_address)
    other.excuse(NETWORK_ERRORS)
    other.page.route("**/move", lambda route: route.abort())
    other.click("stock")
    other.page.close()
    player.until(lambda: player.skip_a_pause().version, 1)


def test_a_game_that_the_site_puts_off_holds_up_no_other(player):
    player.excuse(f"{NETWORK_ERRORS}|429")
    player.context.route("**/move", lambda route: route.abort())
    put_off = player.visit("/yukon/1").game_address
    player.drag("5C-7")
    player.visit("/yukon/743").drag(LINE[0])
    player.visit("/feedback")
    later = {"status": 429, "headers": {"Yukon": "1"}, "body": '<p id="notice">Too fast.</p>'}
    player.page.route(f"**{put_off}/move", lambda route: route.fulfill(**later))
    player.context.unroute("**/move")
    player.until(player.waiting, ["5C-7"])


def test_a_closed_tabs_line_that_begins_as_the_tables_does_is_sent_after_it(people):
    player = people(with_clock=True)
    player.excuse(f"{NETWORK_ERRORS}|409")
    player.resume("/yukon/743", LINE[0])
    player.context.route("**/move", lambda route: route.abort())
    player.drag(LINE[1])
    other = player.another_tab().visit(player.game_address)
    other.keys("u")
    other.page.close()
    player.drag(LINE[2])
    player.page.reload()
    player.context.unroute("**/move")
    player.reaches(3)
    player.page.clock.fast_forward(_OTHER_TABS_TURN_MS)
    expect(player.page.locator("#messages")).to_contain_text("could not be played")
    assert (player.waiting(), player.version) == ([], 3)


def test_with_storage_full_a_page_asks_before_its_waiting_moves_are_left(player):
    player.excuse(NETWORK_ERRORS)
    player.visit("/yukon/743").page.evaluate(_FILL_STORAGE)
    player.context.set_offline(True)
    player.drag(LINE[0])
    expect(player.page.locator("#messages")).to_contain_text("Keep this page open")
    with player.page.expect_event("dialog") as asked:
        player.page.close(run_before_unload=True)
    asked.value.dismiss()
    player.context.set_offline(False)
    player.reaches(1)


def test_a_page_whose_player_was_signed_out_while_it_had_no_connection_loads_again(
    site, cable, traveller
):
    player = traveller.named("Asleep").reconnecting_soon()
    player.before_each_page(NOTE_CONNECTION).visit("/account")
    player.page.wait_for_function("() => window.connected")
    expect(player.page.locator("main")).to_contain_text("Asleep")
    cable.cut()
    site.sql(_SIGN_OUT)
    cable.mend()
    expect(player.page.locator("main")).not_to_contain_text("Asleep")
