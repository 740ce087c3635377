"""Moves show at once and arrive once, in order, whatever the network does."""

import pytest
from playwright.sync_api import expect

from games.rules import deal
from tests.browser.person import READ_LAYOUT, layout_of
from tests.browser.positions import (
    CHOICES,
    LAST_CARD,
    TEN_UNDER_JACK,
    after,
    face_up,
    line_in_plain_sight,
)
from tests.browser.wire import NETWORK_ERRORS, Wire

START = deal("yukon", 743)
TEN = line_in_plain_sight(START, 10)
END = after("yukon", 743, TEN)


def in_plain_sight(layout):
    """The columns, with the cards that were dealt face down still so."""
    return [[c if c in face_up(START) else "?" for c in layout[name]] for name in "1234567"]


def make_ten_moves(player):
    """Each must be on the board when its key press ends, with its reply yet to come."""
    player.page.evaluate(f"""() => {{
      window.seen = [];
      addEventListener("keydown", ({{ key }}) => key !== "Shift" && seen.push(
        [({READ_LAYOUT})(), Number(document.querySelector("#status").dataset.version)]));
    }}""")
    for move in TEN:
        player.key_in(move)
    seen = player.page.evaluate("seen")[3::4]
    assert len(seen) == 10
    for count, (layout, version) in enumerate(seen, 1):
        assert version < count
        assert in_plain_sight(layout) == in_plain_sight(layout_of(after("yukon", 743, TEN[:count])))


def all_arrive_once_in_order(player, moves):
    player.reaches(len(moves))
    player.sees(after("yukon", 743, moves))
    expect(player.page.locator("#unsent")).to_be_hidden()
    assert player.stored_moves() == moves


@pytest.fixture
def slow(player):
    """A player with 300 ms added to every request."""
    player.visit("/yukon/743")
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    player.devtools.send("Network.enable")
    player.devtools.send("Network.emulateNetworkConditions", {**conditions, "latency": 300})
    return player


def test_ten_quick_moves_show_before_their_replies_with_300_ms_on_every_request(slow):
    make_ten_moves(slow)
    all_arrive_once_in_order(slow, TEN)


def test_ten_quick_moves_survive_an_outage_a_lost_reply_error_pages_and_a_reload(people):
    player = people(with_clock=True)
    player.excuse(f"50[23]|404|409|{NETWORK_ERRORS}")
    player.visit("/yukon/743").context.set_offline(True)
    make_ten_moves(player)
    player.page.clock.fast_forward(1000)
    expect(player.page.locator("#unsent")).to_have_text("No connection: 10 moves waiting.")
    expect(player.page.locator("#unsent")).to_be_visible()

    wire = Wire(player, skips_pauses=True)
    player.context.set_offline(False)
    wire.lose_reply()
    wire.answer(status=502, body="Bad gateway")
    wire.answer(status=503, headers={"Yukon": "1", "Retry-After": "2"}, body="Try again")
    expect(player.page.locator("#unsent")).to_be_visible()
    wire.answer(status=409, body="Conflict")
    wire.answer(status=404, body="Tunnel not found")
    wire.answer(status=200, body="<h1>Sign in to the hotel's network</h1>")
    wire.deliver_unanswered()
    player.page.reload()
    assert player.version == 1
    assert in_plain_sight(player.layout()) == in_plain_sight(layout_of(END))
    wire.release()
    all_arrive_once_in_order(player, TEN)


def test_two_tabs_on_one_game_agree_again_after_a_conflict(player):
    player.excuse("409")
    player.resume("/yukon/743", "AD-F")
    other = player.another_tab()
    with other.page.expect_response("**/clock"):
        other.visit(player.page.url)
    wire = Wire(other)
    other.key_in("9C-3")
    other.key_in("9S-3")
    player.play("9S-2")
    wire.release()
    expect(other.notice).to_contain_text("another window")
    expect(other.notice).to_contain_text("The move after it was not played")
    assert other.layout() == player.layout()
    other.play("AS-F")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.sees(after("yukon", 743, ["AD-F", "9S-2", "AS-F"]))


def test_undo_and_redo_show_at_once_even_after_a_reload(player):
    line = ["AD-F", "9S-2", "AS-F"]
    player.visit("/yukon/743").play(" ".join([*line, "undo"]))
    player.page.reload()
    wire = Wire(player)
    for key, count in zip("ruuur", [3, 2, 1, 0, 1], strict=True):
        player.keys(key)
        assert player.layout() == layout_of(after("yukon", 743, line[:count]))
    wire.release()
    player.reaches(9)
    player.sees(after("yukon", 743, line[:1]))


def test_a_new_tab_can_undo_further_back_than_it_has_seen(player):
    tab = player.resume("/yukon/743", "AD-F 9S-2")
    tab.play("AS-F")
    wire = Wire(tab)
    tab.keys("u", "u", "u")
    wire.release()
    tab.reaches(6)
    tab.sees(START)
    expect(tab.button("Undo")).to_be_disabled()


def test_a_queued_move_that_the_server_makes_by_itself_is_dropped_and_undone_with_it(
    player, dealer
):
    start = dealer.seat(player.preferring("safe_moves"), **TEN_UNDER_JACK).layout()
    wire = Wire(player)
    player.drag("JH-2")
    player.drag("TC-F")
    player.keys("u", "r")
    player.drag("KS-5")
    wire.release()
    player.reaches(2)
    player.play("undo undo")
    assert player.layout() == start
    assert [entry.split("+")[0] for entry in player.stored_moves()[:-2]] == ["JH-2", "KS-5"]


def test_a_reply_never_pulls_a_card_from_under_a_finger(player, dealer):
    dealer.seat(player.preferring("safe_moves"), **TEN_UNDER_JACK)
    wire, mouse = Wire(player), player.page.mouse
    player.drag("JH-2")
    mouse.move(*player.middle("TC"))
    mouse.down()
    mouse.move(400, 400)
    player.until(lambda: player.marked("lifted"), {"TC"})
    box = player.box("TC")
    with player.page.expect_request_finished(lambda request: request.url.endswith("/move")):
        wire.release()
    player.next_frame()
    assert (player.box("TC"), player.layout()["1"]) == (box, ["TC"])
    mouse.move(*player.middle("FC"))
    mouse.up()
    player.reaches(1)
    assert player.stored_moves() == ["JH-2+TC-F"]


def test_only_a_flip_waits_for_the_server_and_a_drag_goes_on_through_it(player, dealer):
    wire, mouse = Wire(dealer.seat(player, **CHOICES)), player.page.mouse
    player.drag("JH-2")
    assert (player.layout()["1"], player.layout()["2"]) == (["?"], ["QS", "JH"])
    player.drag("KS-1")
    expect(player.notice).to_have_text("Column 1 takes nothing now.")
    mouse.move(*player.middle("QS"))
    mouse.down()
    mouse.move(400, 400)
    player.until(lambda: player.marked("lifted"), {"QS", "JH"})
    box = player.box("QS")
    wire.release()
    player.reaches(1)
    assert (player.layout()["1"], player.box("QS")) == (["TC"], pytest.approx(box, abs=0.1))
    mouse.move(*player.middle("6"))
    mouse.up()
    player.reaches(2)
    assert player.layout()["6"][-2:] == ["QS", "JH"]


def test_a_win_whose_reply_is_lost_is_there_after_a_reload_and_leaves_no_queue(player, dealer):
    wire = Wire(dealer.seat(player, **LAST_CARD))
    player.click("KH")
    wire.deliver_unanswered()
    assert player.waiting() == ["KH-F"]
    player.page.reload()
    expect(player.page.locator(".verdict")).to_have_text("You won!")
    wire.release()
    player.until(player.waiting, [])
    assert player.version == 1
    expect(player.page.locator("#messages")).to_have_text("", use_inner_text=True)
