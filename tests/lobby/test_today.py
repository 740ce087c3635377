"""The four places, and what the felt shows before the first move."""

import re

from tests.clubs.founding import found_club
from tests.people import text

DEAL = "/cells/743"


def today(person):
    shown = re.search(r'<div id="today".*?</div>', person.open(DEAL).text, re.S)[0]
    return [re.sub("<[^>]+>", "", each) for each in re.findall("<a .*?</a>", shown)]


def current(page):
    marked = re.findall(r'aria-current="\w+">([^<]+)', page.text.split("<h1")[0])
    return " > ".join(marked)


def test_the_felt_names_the_daily_a_friend_at_play_and_the_next_game_night(daily, ada, ben):
    assert today(ada) == ["Today’s daily"]
    ben.post("/me/name", name="Ben")
    club = found_club(ada, ben)
    ada.submit(f"{club.get_absolute_url()}/night", weekday=4, time="19:00")
    ada.arrange_daily()
    ada.play("AD-F resign")
    ben.arrange_deal(DEAL)
    ben.play("AD-F")
    assert today(ada) == [
        "Ben is playing",
        "Game night: Fri at 7:00 p.m.",
        "Daily done · 1 day running",
    ]
    ada.arrange(f"{ben.player.get_absolute_url()}/block")
    assert "Ben is playing" not in today(ada)


def test_it_is_not_beside_a_game_that_has_begun_or_whose_clock_runs(daily, ada):
    ada.arrange_deal(DEAL)
    ada.play("AD-F")
    assert ['id="today"' in page.text for page in (ada.get("/"), ada.start_daily())] == [False] * 2


def test_each_page_says_which_place_it_is_in(daily, ada):
    paths = "/", "/daily/yukon", "/race", "/race/night", "/settings", "/account", "/about"
    assert [current(ada.get(path)) for path in paths] == [
        *("Play", "Daily", "Friends > Race", "Friends", "You > Settings", "You", ""),
    ]


def test_a_players_own_review_comes_before_the_result(ada, ben):
    ada.arrange_deal(DEAL)
    ada.play("AD-F resign")
    own, other = (text(each.get(ada.address)) for each in (ada, ben))
    assert own.index("Review") < own.index("got 1%")
    assert other.index("got 1%") < other.index("Review")
