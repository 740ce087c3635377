"""What a race's pages say as it ends, and afterwards."""

import pytest

from games.play.feeds import ProgressFeed
from games.players.bans import set_banned
from games.races.feeds import RaceFeed
from games.races.models import Race
from tests.accounts.signing_in import come_back, new_code
from tests.golden import LINE
from tests.people import Person, attribute, notice, text
from tests.supply import fill_supply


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


def test_a_rematch_that_is_full_or_has_started_is_not_offered_as_a_seat(running, ada, ben):
    fill_supply()
    ada.play(LINE)
    ben.play("resign")
    again = ada.submit(f"{running}/rematch").redirect_chain[0][0]
    ben.submit(f"{again}/leave", player=ben.player.public_id)
    others = [Person() for _ in range(7)]
    for other in others[1:]:
        other.submit(f"{again}/join", ready="0")
    others[0].submit(f"{again}/join", ready="1")
    assert "is full" in notice(ben.submit(f"{running}/rematch"))
    for other in others:
        other.submit(f"{again}/join", ready="1")
    assert "See the rematch" in text(ben.get(running))


def test_a_third_racers_rematch_does_not_seat_two_who_block_each_other(race, ada, ben, clock):
    cy = Person("Cy")
    for racer in (cy, ada, ben):
        racer.submit(f"{race}/join", ready="1")
    clock.shift(400)
    ada.submit(f"{ben.player.get_absolute_url()}/block")
    cy.submit(f"{race}/rematch")
    assert [seat.player.name for seat in Race.objects.last().racers.all()] == ["Cy", "Ada"]


@pytest.mark.parametrize("cause", ["block", "blocked", "ban", "merge"])
def test_a_block_or_a_ban_frees_a_seat_in_a_race_that_gathers(race, ada, ben, committing, cause):
    cy, guest = Person("Cy"), Person("Guest")
    for racer in (cy, ben):
        racer.submit(f"{race}/join", ready="1")
    if cause == "ban":
        set_banned(ben.player, banned=True)
    else:
        one, other = {"block": (ada, ben), "blocked": (ben, ada), "merge": (guest, ben)}[cause]
        one.submit(f"{other.player.get_absolute_url()}/block")
    if cause == "merge":
        come_back(guest, new_code(ada))
    ada.submit(f"{race}/join", ready="1")
    started = Race.objects.get(deal__isnull=False)
    assert [seat.player.name for seat in started.racers.all()] == ["Ada", "Cy"]


def test_a_racer_who_is_removed_is_told(race, ada, ben):
    feed = RaceFeed.open(ben.cookies, race[6:])
    assert "no longer" not in feed.snapshot().html
    ada.submit(f"{race}/leave", player=ben.player.public_id)
    assert "You no longer have a seat" in feed.snapshot().html


def test_racers_who_share_a_name_are_told_apart(race, ada, ben):
    ben.post("/me/name", name="Ada")
    assert all(f"Ada ({n})" in text(ada.get(race)) for n in (1, 2))
