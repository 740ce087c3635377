"""Each player gets the deal of their own date."""

import pytest

from games.daily.models import Attempt
from games.daily.streaks import streak
from games.play.timekeeping import attend_to_due_games
from tests.daily.days import golden_days, local
from tests.people import Person, attribute, notice, text

HOUR = 3600
LOS_ANGELES, SYDNEY = "America/Los_Angeles", "Australia/Sydney"


@pytest.fixture
def plays(ada, clock):
    """Ada makes a move in the daily at a local time. Gives its day and her streak."""
    golden_days(*range(4, 14))

    def play(zone, *when):
        clock.move_to(local(zone, *when), tick=False)
        ada.travel_to(zone).start_daily()
        if not ada.version:
            ada.play("AD-F")
        return ada.game.deal.daily.day.day, streak(ada.player, "yukon", ada.visitor.zone).current

    return play


@pytest.mark.parametrize(
    ("zone", "day", "hours_left"),
    [
        ("Pacific/Kiritimati", 11, 22),
        ("Etc/GMT+12", 10, 24),
        ("Asia/Kolkata", 10, 6.5),
        ("Asia/Calcutta", 10, 6.5),
        # Summer time has begun there two hours ago.
        (LOS_ANGELES, 10, 19),
        ("", 10, 12),
        ("../../etc/passwd", 10, 12),
    ],
)
def test_the_deal_and_the_countdown_at_noon_utc(ada, clock, zone, day, hours_left):
    golden_days(10, 11)
    page = ada.travel_to(zone).get("/daily")
    assert f"2030-03-{day}" in attribute(page, "value")
    assert attribute(page, "data-countdown") == [str(round(hours_left * HOUR))]


def test_the_day_on_which_summer_time_begins_has_23_hours_and_breaks_no_streak(plays, ada):
    assert plays(LOS_ANGELES, 9, 23, 50) == (9, 1)
    assert plays(LOS_ANGELES, 10, 0) == (10, 2)
    assert attribute(ada.get("/daily"), "data-countdown") == [str(23 * HOUR)]
    assert plays(LOS_ANGELES, 11, 23, 50) == (11, 3)


def test_an_american_evening_is_still_its_own_day(plays):
    noon_noon_evening = [plays(LOS_ANGELES, *when) for when in ((4, 12), (5, 12), (6, 18))]
    assert noon_noon_evening == [(4, 1), (5, 2), (6, 3)]
    assert plays(LOS_ANGELES, 8, 0, 5) == (8, 1)


def test_a_flight_that_skips_a_date_breaks_no_streak_but_a_day_off_does(plays, ada, clock):
    plays(LOS_ANGELES, 4, 12)
    clock.move_to(local(SYDNEY, 6, 7), tick=False)
    assert "Streak: 1 day" in text(ada.travel_to(SYDNEY).get("/daily"))
    assert plays(SYDNEY, 6, 20) == (6, 2)
    assert plays(LOS_ANGELES, 8, 12) == (8, 1)


def test_a_flight_that_repeats_a_date_gives_no_second_attempt(plays):
    plays(SYDNEY, 4, 9)
    assert [plays(SYDNEY, 5, 9), plays(LOS_ANGELES, 5, 9)] == [(5, 2), (5, 2)]
    assert (plays(LOS_ANGELES, 6, 9), Attempt.objects.count()) == ((6, 3), 3)


def test_a_streak_that_was_played_by_utc_goes_on_by_ones_own_date(plays):
    # Mornings in Sydney, which were still the day before in UTC.
    assert [plays("UTC", day, 22) for day in (4, 5)] == [(4, 1), (5, 2)]
    assert plays(SYDNEY, 7, 9) == (7, 3)


def test_a_date_that_has_begun_elsewhere_can_be_neither_started_nor_given_up(ada, clock):
    golden_days(10, 11)
    assert "has yet to begin where you are" in text(ada.get("/daily/yukon/2030-03-11"))
    assert "The date has changed" in notice(ada.start_daily(day="2030-03-11"))
    assert ada.submit("/daily/yukon/give-up", day="2030-03-11").status_code == 403
    assert ada.submit("/daily/yukon/2030-03-11/practise").status_code == 403
    assert not Attempt.objects.exists()


def test_an_attempt_ends_at_ones_own_one_oclock_and_the_seal_after_the_last(plays, ada, clock):
    plays(SYDNEY, 5, 23, 59)
    clock.shift(HOUR)
    ada.play("9S-2")
    clock.shift(60)
    attend_to_due_games()
    assert (ada.game.status, ada.game.attempt.over) == ("expired", True)

    clock.move_to(local("Etc/GMT+12", 5, 23, 59), tick=False)
    (last := Person().travel_to("Etc/GMT+12")).arrange_daily()
    clock.shift(HOUR)
    last.play("AD-F")
    assert last.game.deal.sealed
    clock.shift(60)
    assert (last.game.deal == ada.game.deal, last.game.deal.sealed) == (True, False)


def test_practising_a_day_that_is_still_open_further_west_forgoes_its_rank(ada, clock):
    golden_days(9, 10)
    clock.shift(-6 * HOUR)
    assert "practice" in text(ada.submit("/daily/yukon/2030-03-09/practise"))
    assert "You gave up" in text(ada.travel_to(LOS_ANGELES).start_daily())


def test_a_browser_that_has_lost_its_zone_keeps_its_players(ada, clock):
    ada.post("/me/name", name="Ada")
    del ada.travel_to(SYDNEY).client.cookies["yukon_zone"]
    assert ada.visitor.zone.key == SYDNEY
