"""The reminder before a streak ends."""

import pytest

from games.daily.reminders import remind_of_streaks
from games.daily.striking import set_listed
from games.notices.models import Notice
from games.players.models import Player
from games.push.delivering import send_due_pushes
from tests.accounts.signing_in import new_code
from tests.daily.days import golden_days, local, opening
from tests.people import Person, news

ZONE = "America/Los_Angeles"
REMINDED = ["Play today’s daily Yukon by midnight to keep your streak of 2 days."]


@pytest.fixture
def at(clock, inbox):
    """What Ada has been told by that time of hers, with the chores done."""

    def told(*time):
        clock.move_to(local(ZONE, *time), tick=False)
        remind_of_streaks()
        send_due_pushes()
        return inbox.said

    return told


@pytest.fixture(autouse=True)
def _a_streak(ada, at):
    """On 11 and 12 March, and with nothing to tell on the way."""
    golden_days(11, 12, 13, 14)
    ada.travel_to(ZONE)
    for day in (11, 12):
        assert at(day, 20) == []
        ada.arrange_daily()
        ada.play(f"{opening(1)} resign")


def test_it_comes_once_in_the_players_own_evening_and_lasts_until_midnight(ada, at, inbox):
    assert at(12, 21) == at(13, 18, 59) == []
    assert at(13, 19) == REMINDED
    assert (inbox.headers[0]["TTL"], inbox.messages[0]["address"]) == ("18000", "/daily/yukon")
    assert news(ada) == []


def test_a_merge_does_not_bring_it_again(ada, at):
    at(13, 19)
    Person("Cy").travel_to(ZONE).submit("/account/sign-in", code=new_code(ada), sure="")
    assert (Player.objects.count(), at(13, 19, 5)) == (1, REMINDED)


def test_it_is_not_repeated_and_a_broken_streak_has_none(at):
    assert at(13, 19) == at(13, 19, 5) == at(13, 21) == at(14, 19) == REMINDED


def test_a_server_that_was_off_sends_none_at_night(at):
    assert at(13, 22) == []


def test_an_attempt_with_no_move_keeps_no_streak(ada, at):
    at(13, 12)
    ada.arrange_daily()
    assert at(13, 19) == REMINDED


@pytest.mark.parametrize("how", ["plays", "gives up", "is struck", "flies into tomorrow"])
def test_one_that_is_no_longer_true_is_not_sent(ada, at, clock, how):
    clock.move_to(local(ZONE, 13, 19), tick=False)
    remind_of_streaks()
    assert Notice.objects.exists()
    if how == "plays":
        ada.arrange_daily()
        ada.play(opening(1))
    elif how == "gives up":
        ada.submit("/daily/yukon/give-up", day="2030-03-13")
    elif how == "is struck":
        set_listed(ada.player.attempts.all(), listed=False)
    else:
        ada.travel_to("Asia/Tokyo")
    assert at(13, 19, 1) == []


def test_nobody_who_has_not_asked_has_one(ada, at, inbox):
    ada.post("/notifications", choices="calls", **inbox.fields)
    assert (at(13, 19), Notice.objects.count()) == ([], 0)


def test_it_is_offered_once_a_second_day_is_played(ada, at):
    assert 'value="streaks"' in ada.get("/daily").text
    at(13, 12)
    assert 'value="streaks"' not in ada.get("/daily").text
