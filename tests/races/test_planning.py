"""A race with an hour. The tests start at noon UTC on Sunday 10 March 2030."""

from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar

from games.races.models import Race
from tests.people import Person, news, text
from tests.races.racing import create, state, wait
from tests.supply import fill_supply

HOUR = datetime(2030, 3, 12, 18, 30, tzinfo=UTC)
UNTIL_THEN = 2 * 86400 + 6.5 * 3600
SOON = ["Your Yukon game night starts in a few minutes."]


@pytest.fixture
def planned(ada, ben, clock):
    fill_supply()
    return create(ada.travel_to("Europe/Berlin"), ben, rounds=2, hour="2030-03-12T19:30")


def test_each_person_sees_its_hour_in_their_own_time(planned, ada, ben):
    assert "Tuesday 12 March at 7:30 p.m." in text(ada.get(planned))
    assert "Wednesday 13 March at 3:30 a.m." in text(ben.travel_to("Asia/Tokyo").get(planned))


def test_one_round_with_an_hour_is_called_a_game_night_too():
    assert (str(Race(variant="yukon")), str(Race(variant="yukon", hour=HOUR))) == (
        "Yukon race",
        "Yukon game night",
    )


def test_its_racers_are_told_once_shortly_before_and_it_starts_on_the_hour(planned, ben, clock):
    wait(clock, UNTIL_THEN - 601)
    assert news(ben) == []
    wait(clock, 1)
    assert (news(ben), "Take my seat" in text(ben.get("/race"))) == (SOON, False)
    ben.arrange(f"{planned}/join")
    wait(clock, 594)
    assert (news(ben), state(ben, planned)) == ([], "gathering")
    wait(clock, 1)
    assert Race.objects.get().round.starts_at == HOUR


def test_with_one_player_at_its_hour_it_starts_when_a_second_comes(planned, ben, clock):
    ben.arrange(f"{planned}/leave")
    wait(clock, UNTIL_THEN + 600)
    assert state(ben, planned) == "gathering"
    ben.arrange(f"{planned}/join")
    assert state(ben, planned) == "countdown"


def test_a_new_hour_takes_back_the_notice_and_gives_its_own(planned, ada, ben, clock):
    wait(clock, UNTIL_THEN - 300)
    assert 'value="2030-03-12T19:30"' in ada.get(f"{planned}/hour").text
    ada.arrange(f"{planned}/hour", hour="2030-03-12T20:30")
    wait(clock, 600)
    assert (news(ada), news(ben)) == ([], ["Your Yukon game night has a new time."])
    assert state(ben, planned) == "gathering"
    wait(clock, 2700)
    assert news(ben) == SOON
    ada.arrange(f"{planned}/hour", hour="")
    assert news(ben) == ["Your Yukon game night no longer has a set time."]


def test_nobody_takes_over_from_its_host_before_its_hour(planned, ben, clock):
    clock.shift(86400)
    assert "The host is here" in text(ben.submit(f"{planned}/take-over"))


def test_its_calendar_file_reads_back(planned):
    file = Person().get(f"{planned}/calendar.ics")
    (event,) = Calendar.from_ical(file.content).walk("VEVENT")
    assert (event.start, event.duration) == (HOUR, timedelta(minutes=20, seconds=45))
    assert (event["summary"], event["url"].endswith(planned)) == ("Yukon game night", True)


@pytest.mark.parametrize(
    ("hour", "cause"),
    [
        ("2030-03-10T12:59", "still to come"),
        ("9999-12-31T23:59", "within a year"),
        ("2030-03-31T02:30", "The clocks change"),
        ("2030-10-27T02:30", "The clocks change"),
        ("tomorrow", "both a day and a time"),
        ("2030-03-12", "both a day and a time"),
    ],
)
def test_an_hour_that_cannot_be_is_refused_and_the_form_is_kept(ada, hour, cause):
    page = ada.travel_to("Europe/Berlin").submit("/race", rounds=4, name="Ada", hour=hour)
    assert (page.status_code, cause in text(page), Race.objects.count()) == (422, True, 0)
    assert all(f'value="{kept}"' in page.text for kept in (hour, "Ada"))
