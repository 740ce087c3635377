"""Who is playing now: on `/live`, and quietly on the pages where people already are."""

import re

import pytest
from django.core.cache import caches
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.lobby.live_tables import tiles
from games.lobby.playing_feed import PlayingFeed
from tests.clubs.founding import found_club
from tests.golden import DEAL
from tests.people import Person, attribute, text
from tests.supply import fill_supply


@pytest.fixture(autouse=True)
def _ben_is_playing(ada, ben, clock, committing):
    ada.arrange_friends(ben)
    ben.arrange_deal(DEAL)
    ben.play("AD-F")
    clock.shift(1)


def offered(html):
    return re.findall(r'href="([^"]*)" data-watch', html)


def test_the_list_of_friends_leads_to_a_profile_and_that_to_the_game_in_hand(ada, ben):
    profile = ben.player.get_absolute_url()
    assert profile in attribute(ada.get("/friends"), "href")
    assert f'href="{ben.address}">Watch their game' in ada.get(profile).text


def test_a_friends_game_is_offered_where_people_are_but_not_beside_cards_in_play(ada, ben):
    fill_supply()
    for path in ("/daily", "/race", "/friends", found_club(ada, ben).get_absolute_url()):
        assert offered(ada.get(path).text) == [ben.address], path
    ada.arrange_deal(DEAL)
    assert offered(ada.play("AD-F").text + ada.get(ada.address).text) == []
    ada.play("resign")
    assert offered(ada.get(f"{ada.address}/result").text) == [ben.address]


def test_the_friends_page_offers_the_game_of_someone_who_is_only_in_ones_club(ben):
    found_club(ben, cy := Person("Cy"))
    assert offered(cy.get("/friends").text) == [ben.address]


def test_a_club_lists_only_its_members(ada):
    assert offered(ada.get(found_club(ada, Person("Cy")).get_absolute_url()).text) == []


def test_someone_with_no_friends_opens_no_socket_for_it(ada, ben):
    ben.post("/me/audience", audience="anyone")
    assert "/ws/playing" in attribute(ada.get("/race"), "ws-connect")
    for page in (Person().get("/race"), Person("Cy").get("/race")):
        assert ("/ws/playing" in page.text, offered(page.text)) == (False, [])


@pytest.mark.parametrize("why", ["private", "blocked", "parted", "idle", "over"])
def test_an_open_page_drops_the_game(ada, ben, clock, published, why):
    feed, hers = PlayingFeed.open(ada.cookies), ada.player.get_absolute_url()
    assert offered(feed.snapshot().html) == [ben.address]
    published.clear()
    if why == "private":
        ben.post("/me/audience", audience="nobody")
        assert feed.topic in [topic for topic, _ in published]
    elif why == "idle":
        clock.shift(300)
    elif why == "over":
        ben.play("resign")
    else:
        ben.submit(f"{hers}/block" if why == "blocked" else f"{hers}/part")
    assert offered(feed.snapshot().html) == []


def test_more_players_cost_no_more_queries(ada):
    def cost():
        caches["past"].clear()
        with CaptureQueriesContext(connection) as queries:
            shown = offered(ada.get("/race").text + ada.get("/friends").text)
            tiles(ada.visitor)
        return len(shown), len(queries)

    shown, queries = cost()
    for name in ("Cy", "Di"):
        ada.arrange_friends(friend := Person(name))
        friend.arrange_deal(DEAL)
        friend.play("AD-F")
    assert cost() == (3 * shown, queries)


def test_a_game_that_was_left_for_another_is_not_live_once_that_has_ended(ada, ben):
    left = ben.address
    ben.arrange_deal("/yukon/7")
    ben.play("resign")
    assert left not in ada.get("/live").text


@pytest.mark.parametrize("open_boards", [True, False])
def test_live_shows_a_races_cards_to_those_who_may_see_them(ada, ben, clock, open_boards):
    fill_supply()
    race = ben.submit("/race", **{"open_boards": "on"} if open_boards else {}).redirect_chain[0][0]
    ben.arrange_friends(rival := Person("Cy"))
    rival.arrange(f"{race}/join")
    ben.arrange(f"{race}/start")
    clock.shift(6)
    for racer in (ben, rival):
        racer.arrange_game(f"{race}/cards")

    def sealed_for(viewer):
        return "Secret for now" in text(viewer.get("/live"))

    assert (sealed_for(ada), sealed_for(rival)) == (not open_boards, True)
    rival.play("resign")
    assert not sealed_for(rival)
