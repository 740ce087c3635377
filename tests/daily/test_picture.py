import re

import pytest

from games.daily.result_text import shape_of
from games.play.result import Result
from tests.daily.days import opening
from tests.daily.test_ranking import attempt
from tests.people import attribute, text

UNSEALED = 25 * 3600


def legend(page):
    found = re.search(r'class="legend">(.*?)</ul>', page.text, re.S)
    return found and re.findall(r"<bdi>(.*?)</bdi> <b>(.*?)</b>", found[1])


def test_it_waits_for_the_attempts_end_and_has_the_friends_who_may_be_watched(with_par, clock):
    ada = attempt("Ada", opening(3), clock)
    for name, audience in (("Ben", "link"), ("Cy", "nobody")):
        ada.arrange_friends(friend := attempt(name, opening(5), clock))
        friend.post("/me/audience", audience=audience)
    attempt("A stranger", opening(9), clock)
    assert legend(ada.get("/daily")) is None
    ada.play("resign")
    for address in ("/daily", f"{ada.address}/result"):
        assert legend(ada.get(address)) == [("You", "4%"), ("Ben", "7%"), ("Par", "8%")]
    # Three cards of 73 after three moves of twenty.
    assert "0,150 18,148 36,148 54,144" in attribute(ada.get("/daily"), "points")
    assert "came first" not in text(ada.get("/daily"))


def test_the_board_says_where_one_stands_among_everyone(daily, clock):
    people = [attempt(f"P{count}", opening(count), clock) for count in (1, 3, 3, 5)]
    said = [re.search(r"further than (\d+)", text(each.get("/daily"))) for each in people]
    assert [found and found[1] for found in said] == [None, "1", "1", "3"]


@pytest.mark.parametrize(
    ("moves", "said", "entry"),
    [
        ("AS-1 undo AD-F 9S-2 TD-6", "went another way at your move 5", 5),
        ("AD-F", "played as you did, and went on where you stopped", 4),
    ],
)
def test_once_unsealed_it_links_to_the_winners_first_other_move(daily, clock, moves, said, entry):
    winner = attempt("Ben", f"TD-6 undo {opening(9)} resign", clock)
    ada = attempt("Ada", f"{moves} resign", clock)
    clock.shift(UNSEALED)
    page = ada.get(daily.get_absolute_url())
    assert f"Ben , who came first, {said}." in text(page)
    assert f"{winner.address}?move={entry}" in attribute(page, "href")
    assert "came first" not in text(winner.get(daily.get_absolute_url()))
    winner.post("/me/audience", audience="friends")
    assert "came first" not in text(ada.get(daily.get_absolute_url()))


def test_the_shape_rises_with_the_game_and_only_a_win_is_a_whole_bar():
    climb = [Result(0, 0, 0), Result(11, 10, 0), Result(40, 60, 0), Result(72, 110, 0)]
    assert shape_of([*climb, Result(73, 120, 0)]) == "▃▃▃▃▃▆▆▆▆▆▇█"
    assert shape_of(climb[:1]) == "▁" * 12
