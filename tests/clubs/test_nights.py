"""The weekly game night. The club is founded at noon UTC on Monday 4 March 2030."""

import pytest

from games.clubs.feeds import ClubFeed
from games.clubs.nights import make_nights, next_night
from games.races.models import Race, Run
from tests.people import attribute, news, text
from tests.races.racing import state, wait
from tests.supply import fill_supply

UNTIL_FRIDAY = 4 * 86400 + 12 * 3600
SOON = ["Your Yukon game night starts in a few minutes."]


def plan(founder, club, **changes):
    fields = {"weekday": 4, "time": "19:00", "rounds": 1, "minutes": 5} | changes
    return founder.submit(f"{club.get_absolute_url()}/night", **fields)


@pytest.fixture
def night(club, ada):
    """Its address. Fridays at seven in New York."""
    fill_supply()
    plan(ada.travel_to("America/New_York"), club)
    return next_night(club).get_absolute_url()


def test_members_see_it_are_told_play_it_and_then_see_its_winner_and_the_next(
    club, night, ada, ben, cy, clock
):
    page = ben.travel_to("Europe/London").get(club.get_absolute_url())
    assert "Saturday 9 March at 12:00 a.m." in text(page)
    wait(clock, UNTIL_FRIDAY - 600)
    assert news(ada) == news(cy) == SOON
    for member in (ben, cy):
        member.arrange(f"{night}/join")
    wait(clock, 595)
    clock.shift(5)
    make_nights()
    assert "under way" in text(ada.get(club.get_absolute_url()))
    for member in (ben, cy):
        member.arrange_game(f"{night}/cards")
    Run.objects.filter(game=cy.game).update(reached=3)
    clock.shift(300)
    (premise,) = attribute(page, "data-premise")
    assert premise not in ClubFeed.open(ben.cookies, club.public_id).snapshot().html
    said = text(ada.get(club.get_absolute_url()))
    assert "Past winners Cy Friday 8 March at 7:00 p.m. 2 points" in said
    assert "Friday 15 March at 7:00 p.m." in said, "though summer time has begun there"


def test_each_is_made_once_and_none_for_the_weeks_of_an_outage(club, night, clock):
    clock.shift(30 * 86400)
    for _ in range(2):
        make_nights()
    assert (Race.objects.count(), next_night(club).hour.day) == (2, 5)


def test_a_change_of_plan_or_variant_keeps_those_who_have_joined(club, night, ada, ben, clock):
    ben.arrange(f"{night}/join")
    wait(clock, 1)
    plan(ada, club, weekday=1, rounds=3)
    ada.submit(f"{club.get_absolute_url()}/members", variant="alaska")
    race = Race.objects.get()
    assert (race.hour.day, race.length, race.variant, race.reserved) == (6, 3, "alaska", [])
    assert race.seated.get().player == ben.player


def test_once_stopped_the_next_does_not_start(club, night, ada, ben, cy, clock):
    for member in (ben, cy):
        member.arrange(f"{night}/join")
    plan(ada, club, stop=1)
    wait(clock, UNTIL_FRIDAY)
    make_nights()
    assert (next_night(club), state(ben, night), Race.objects.count()) == (None, "gathering", 1)


def test_it_follows_the_clubs_founder_and_members(club, night, ada, ben, cy, clock):
    wait(clock, UNTIL_FRIDAY - 600)
    ada.arrange(f"{club.get_absolute_url()}/leave")
    ben.arrange(f"{club.get_absolute_url()}/remove", player=cy.player.public_id)
    assert (Race.objects.get().host, news(ada), news(cy)) == (ben.player, [], [])
    assert cy.submit(f"{night}/join").status_code == 403


def test_a_time_that_is_none_is_refused(club, ada):
    page = plan(ada, club, time="25:00")
    assert (page.status_code, Race.objects.count()) == (422, 0)


def test_its_founder_is_offered_a_change_of_plan_while_no_night_is_to_come(club, night, ada):
    ada.arrange(f"{night}/hour", hour="")
    assert "Change the weekly game night" in text(ada.get(club.get_absolute_url()))
