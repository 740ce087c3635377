"""What a race's pages say as it ends, and afterwards."""

import pytest

from games.play.feeds import ProgressFeed
from games.players.bans import set_banned
from games.races.feeds import RaceFeed, RivalsFeed
from games.races.models import Race
from tests.accounts.signing_in import come_back, new_code
from tests.golden import LINE
from tests.people import Person, attribute, text
from tests.races.racing import begin, state, wait


def test_the_winner_by_most_cards_is_listed_as_the_winner(running, ada, ben):
    ada.play("AD-F resign")
    ben.play("resign")
    assert "Won the race" in text(ada.get("/games"))
    assert "You won!" in text(ada.get(ada.address))
    assert "2nd of 2" in text(ben.get("/games"))


def test_a_losers_replay_says_whose_it_is_and_leads_to_the_race(running, ada, ben, clock):
    ada.play(LINE)
    clock.shift(300)
    page = ada.get(ben.address)
    assert ("Ben got 0% of the way 2nd of 2" in text(page), running in attribute(page, "href")) == (
        True,
        True,
    )
    assert "sealed" not in text(ada.get(f"{ada.address}/result")), "nor is the winner's Share stale"


def test_a_full_race_lasts_its_whole_time(running, ada, clock):
    for move in LINE.split()[:5]:
        clock.shift(1.0009)
        ada.play(move)
    clock.shift(300)
    assert ada.game.time_ms == 300_000


def test_a_finished_race_invites_nobody_and_its_onlookers_learn_of_the_end(running, ada, ben):
    onlooker = Person()
    (premise,) = attribute(onlooker.get(ben.address), "data-premise")
    feed = ProgressFeed.open(onlooker.cookies, ben.game.public_id)
    assert premise in feed.snapshot().html
    ada.play(LINE)
    ben.play("resign")
    assert premise not in feed.snapshot().html
    assert "can see the results" in RaceFeed.open({}, running[6:]).snapshot().html
    assert "can join" not in text(onlooker.get(running))


def test_a_race_ends_when_the_last_who_is_playing_deletes_themselves(running, ada, ben):
    ada.play("AD-F resign")
    ben.submit("/account/delete", sure="on")
    assert Race.objects.get().state == "over"


@pytest.mark.parametrize("cause", ["block", "blocked", "ban", "merge"])
def test_a_block_or_a_ban_frees_a_seat_in_a_race_that_gathers(race, ada, ben, committing, cause):
    cy, guest = Person("Cy"), Person("Guest")
    cy.arrange(f"{race}/join")
    if cause == "ban":
        set_banned(ben.player, banned=True)
    else:
        one, other = {"block": (ada, ben), "blocked": (ben, ada), "merge": (guest, ben)}[cause]
        one.arrange(f"{other.player.get_absolute_url()}/block")
    if cause == "merge":
        come_back(guest, new_code(ada))
    assert [seat.player.name for seat in Race.objects.get().racers.all()] == ["Ada", "Cy"]


@pytest.mark.parametrize(("comes", "grace"), [(False, 30), (True, 120)])
def test_the_one_who_came_does_not_wait_out_the_clock(race, ada, ben, clock, comes, grace):
    begin(race, clock, ada, *[ben] * comes)
    ada.play("AD-F resign")
    wait(clock, grace - 1)
    assert state(ada, race) == "running"
    wait(clock, 1)
    assert "You win!" in text(ada.get(race))


def test_a_racer_who_has_moved_is_waited_for_and_so_is_a_round_that_nobody_has_finished(
    running, ada, ben, clock
):
    wait(clock, 150)
    ben.play("AD-F")
    ada.play("resign")
    wait(clock, 100)
    assert state(ada, running) == "running"


def test_a_rival_is_told_of_a_resignation(running, ada, ben):
    ben.play("resign")
    assert "gave up" in RivalsFeed.open(ada.cookies, running[6:]).snapshot().html


def test_a_racer_who_is_removed_is_told(race, ada, ben):
    feed = RaceFeed.open(ben.cookies, race[6:])
    assert "no longer" not in feed.snapshot().html
    ada.arrange(f"{race}/remove", player=ben.player.public_id)
    assert "You no longer have a seat" in feed.snapshot().html


def test_racers_who_share_a_name_are_told_apart(race, ada, ben):
    ben.post("/me/name", name="Ada")
    assert all(f"Ada ({n})" in text(ada.get(race)) for n in (1, 2))
