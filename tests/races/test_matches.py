"""Several rounds: their deals, their times and their points."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.races.feeds import RaceFeed, RivalsFeed
from games.races.models import Race, Run
from games.races.places import ordinal
from games.races.reading import read
from games.supply.models import ProvedDeal
from tests.accounts.signing_in import come_back, new_code
from tests.people import Person, attribute, cards, notice, text
from tests.races.racing import begin, create, state, wait
from tests.supply import fill_supply


def reach(racer, reached, ms=0):
    Run.objects.filter(game=racer.game).update(reached=reached, ms=ms)


def table(viewer, race):
    lines = re.findall(r'<li id="total-.*?</li>', viewer.get(race).text, re.S)
    return [" ".join(re.sub(r"<small>.*</small>|<[^>]+>", " ", each).split()) for each in lines]


def test_it_has_its_deals_from_the_outset_and_tells_nobody_which(match, ada):
    reserved = Race.objects.get().reserved
    ProvedDeal.objects.filter(taken=False).delete()
    ada.arrange(f"{match}/start")
    page = ada.get(match).text
    assert (len(reserved), Race.objects.get().round.deal.number) == (3, reserved[0])
    assert not any(number in page for number in reserved)


def test_it_starts_only_once_it_has_them_all(ada, ben, clock):
    fill_supply()
    race = create(ada, ben, rounds=7)
    assert "being prepared" in text(ada.submit(f"{race}/start"))
    ProvedDeal.objects.bulk_create(
        ProvedDeal(variant="yukon", number=n, grade="hard", secret=True) for n in range(1, 5)
    )
    wait(clock, 2)
    assert state(ada, race) == "countdown"


def test_rounds_follow_each_other_with_no_host_and_their_points_add_up(match, ada, ben, cy, clock):
    begin(match, clock, ada, ben, cy)
    reach(ada, 9), reach(ben, 9), reach(cy, 3)
    wait(clock, 300)
    assert (state(ben, match), table(ben, match)) == (
        "pause",
        ["1 Ada 2 points", "1 Ben 2 points", "3 Cy 1 point"],
    )
    for number in (2, 3):
        wait(clock, 44)
        assert state(ben, match) == "pause"
        wait(clock, 1)
        wait(clock, 5)
        for racer in (ben, cy):
            assert f"Round {number} of 3" in text(racer.submit(f"{match}/cards"))
        reach(ben, 5, ms=2000), reach(cy, 5, ms=1000)
        wait(clock, 300)
    assert table(ben, match) == ["1 Cy 5 points", "2 Ben 4 points", "3 Ada 2 points"]
    assert (state(ben, match), "Cy wins" in text(ben.get(match))) == ("over", True)
    assert "This race is over" in notice(Person().submit(f"{match}/join"))


def test_an_outage_uses_up_no_round_that_had_not_begun(match, ada, clock):
    begin(match, clock, ada)
    wait(clock, 1800)
    assert (state(ada, match), Race.objects.get().begun) == ("countdown", 2)


def test_after_a_round_that_nobody_came_to_it_waits_for_its_host_and_then_ends(match, ada, clock):
    ada.arrange(f"{match}/start")
    wait(clock, 900)
    assert "waits for the host" in text(ada.get(match))
    wait(clock, 3600)
    assert state(ada, match) == "over"


def test_a_latecomer_plays_the_time_that_is_left(match, ada, clock):
    begin(match, clock, ada)
    clock.shift(100)
    (late := Person()).arrange(f"{match}/join", name="Dee")
    assert cards(late.submit(f"{match}/cards")) == cards(ada.get(ada.address))
    assert late.game.time_ms == 100_000


def test_someone_who_leaves_is_not_waited_for_and_comes_back_to_their_points(
    match, ada, ben, cy, clock
):
    begin(match, clock, ada, ben, cy)
    reach(cy, 4)
    cy.arrange(f"{match}/leave")
    for racer in (ada, ben):
        racer.play("resign")
    assert (state(ada, match), cy.game.over) == ("pause", True)
    begin(match, clock, ada)
    assert cy.submit(f"{match}/cards").status_code == 403
    cy.arrange(f"{match}/join")
    assert cards(cy.submit(f"{match}/cards"))
    clock.shift(300)
    assert table(ada, match)[0] == "1 Cy 4 points"


def test_one_who_played_as_two_guests_keeps_the_points_of_both(match, ada, ben, cy, clock):
    for guest in (ben, cy):
        begin(match, clock, ada, guest)
        reach(guest, 4)
        clock.shift(300)
    come_back(cy, new_code(ben))
    assert table(ada, match) == ["1 Ben 4 points", "2 Ada 2 points"]


def test_a_round_is_watched_only_by_those_who_have_finished_that_round(match, ada, ben, clock):
    begin(match, clock, ada, ben)
    ben.play("resign")
    assert cards(ben.get(ada.address))
    clock.shift(300)
    begin(match, clock, ada, ben)
    assert cards(ben.get(ada.address)) == []


def test_a_phone_names_the_leaders_and_its_players_neighbours(match, ada, clock):
    crowd = [Person(f"Guest {n}") for n in range(1, 13)]
    for guest in crowd:
        guest.arrange(f"{match}/join")
    ada.arrange(f"{match}/start")
    clock.shift(10)
    for n, guest in enumerate(crowd):
        guest.arrange_game(f"{match}/cards")
        reach(guest, 50 - n)

    def named(html):
        return list(map(int, re.findall(r"Guest (\d+)", html)))

    ninth = crowd[8]
    rivals = RivalsFeed.open(ninth.cookies, match[6:]).snapshot().html
    assert (named(rivals), "9th of 15" in rivals) == ([1, 8, 10], True)
    page = RaceFeed.open(ninth.cookies, match[6:]).snapshot().html
    assert named(page) == [1, 2, 3, 7, 8, 9, 10, 11]
    assert len(attribute(ninth.get(match, all=""), "max")) == 15


def test_a_room_costs_no_more_queries_than_one_viewer(match, ada, ben, cy, clock):
    begin(match, clock, ada, ben, cy)
    feeds = [RaceFeed.open(each.cookies, match[6:]) for each in (ben, ada, cy) * 3]
    counts = []
    for some in (feeds[:1], feeds):
        with CaptureQueriesContext(connection) as queries:
            RaceFeed.snapshots(some)
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("rounds", ["0", "8", "three"])
def test_it_has_one_to_seven_rounds(ada, rounds):
    assert "'rounds' must be one of 1, 2" in text(ada.submit("/race", rounds=rounds))


def test_a_name_that_is_refused_keeps_what_was_picked(ada):
    page = ada.submit("/race", rounds=5, minutes=15, variant="alaska", name="x" * 30)
    picked = re.findall(r'value="(\w+)" checked', page.text.split("</main>")[0])
    assert (page.status_code, picked, Race.objects.count()) == (422, ["5", "15", "alaska"], 0)


def test_english_ordinals_hold_in_a_crowd():
    assert " ".join(map(ordinal, (11, 13, 21, 22, 33, 100))) == "11th 13th 21st 22nd 33rd 100th"


def test_a_crowd_shares_one_reading_until_anything_changes(match, ada, ben, clock, committing):
    def sheet():
        return read(Race.objects.get())[1]

    for _ in range(6):
        Person().arrange(f"{match}/join")
    ada.arrange(f"{match}/start")
    clock.shift(10)
    ben.arrange_game(f"{match}/cards")
    readings = [sheet()]
    assert sheet() is readings[0]
    for change in (
        lambda: ben.post("/me/name", name="Benedict"),
        lambda: ben.play("resign"),
        lambda: clock.shift(300),
    ):
        change()
        assert sheet() not in readings
        readings.append(sheet())
