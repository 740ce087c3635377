"""What must work in every browser. The finer points are tested in Chromium."""

from selenium.webdriver.common.by import By

from games.rules import deal
from tests.browser.person import OUTBOX
from tests.browser.positions import after, line_in_plain_sight
from tests.cable import Cable
from tests.golden import WINS
from tests.other_browsers.visitor import Visitor
from tests.remote import Remote

# The Yukon deal whose moves are known is the daily's here, and so is sealed.
VARIANT = "cells"
NUMBER, LINE = WINS[VARIANT][0], WINS[VARIANT][1].split()
DEAL = f"/{VARIANT}/{NUMBER}"
DAILY_LINE = WINS["yukon"][1].split()


def start_daily(visitor, name):
    field = visitor.visit("/daily/yukon").driver.find_element(By.NAME, "name")
    field.clear()
    field.send_keys(name)
    visitor.press("Start")
    return visitor.arrives("#stage")


def test_a_game_is_won_by_dragging(visitor):
    visitor.visit(DEAL).play(LINE)
    visitor.reads("#result", "You won!")
    visitor.sees(after(VARIANT, NUMBER, LINE))


def test_a_spectator_sees_each_move_as_it_is_made_and_then_the_result(visitor, site):
    player = Remote(site)
    player.open(DEAL)
    player.play(LINE[0])
    visitor.visit(player.address)
    for count in range(2, 8):
        player.play(LINE[count - 1])
        visitor.sees(after(VARIANT, NUMBER, LINE[:count]))
    player.play("resign")
    visitor.reads("#result", "Given up")


def test_a_daily_is_played_and_ranked(visitor):
    start_daily(visitor, "Robin").play(DAILY_LINE[:3])
    visitor.press("Give up")
    visitor.press("Yes, give up")
    visitor.reads("#result", "Rank")
    visitor.visit("/daily/yukon").reads("#leaderboard", "Robin")


def test_back_shows_a_game_as_it_is_now_with_no_dialog_open(visitor):
    address = start_daily(visitor, "Sam").game_address
    visitor.play(DAILY_LINE[:1])
    visitor.press("New")
    visitor.run("() => { window.leftBehind = true; }")
    visitor.visit("/rules/yukon")
    visitor.visit(f"{address}?again").play(DAILY_LINE[1:2], version=1)
    visitor.run("() => { window.leftBehind = true; history.go(-2); }")
    # Either old page may show for a moment, before the new one loads.
    is_fresh = '() => !window.leftBehind && !!document.querySelector("#stage")'
    visitor.until(lambda: visitor.run(is_fresh))
    visitor.reaches(2)
    assert visitor.arrives("#stage").text("dialog[open]") == ""
    visitor.play(DAILY_LINE[2:3], version=2)


def test_back_shows_any_other_page_as_it_is_now(visitor):
    start_daily(visitor, "Kit").driver.back()
    visitor.reads("#attempt", "Continue")


def test_moves_made_in_an_outage_arrive_once_whether_the_page_stays_open_or_not(visitor, site):
    line = line_in_plain_sight(deal(VARIANT, NUMBER), 6)
    with Cable(site) as cable:
        player = Visitor(visitor.driver, cable.url).visit(DEAL)

        def play_offline(moves):
            cable.cut()
            for move in moves:
                player.drag(move)
            player.reads("#unsent", "No connection: 3 moves waiting")

        play_offline(line[:3])
        cable.mend()
        player.reaches(3)
        play_offline(line[3:])
        address = player.game_address
        player.driver.get("about:blank")
        cable.mend()
        player.visit(address).reaches(6)
        player.sees(after(VARIANT, NUMBER, line))
        player.until(lambda: player.run(OUTBOX) == [])
        assert player.leave() == ""


def test_a_live_board_keeps_its_elements(visitor, site):
    visitor.visit("/daily/yukon?board=world").run(
        '() => { window.kept = document.querySelector(".scopes"); }'
    )
    rival = Remote(site)
    rival.open("/daily/yukon")
    rival.post("/daily/yukon/start", name="Morgan")
    visitor.reads("#leaderboard", "Morgan")
    assert visitor.run("() => kept.isConnected")


def test_the_address_keeps_up_with_more_steps_than_webkit_would_allow(visitor, site):
    player = Remote(site)
    player.open(DEAL)
    player.play(f"{LINE[0]} {LINE[1]} resign")
    visitor.visit(player.address).run("""() => {
      const links = document.querySelectorAll("#move-list a");
      for (let n = 1; n <= 120; n++) links[n % 2].click();
    }""")
    visitor.until(lambda: visitor.run("() => location.search") == "?move=1")
