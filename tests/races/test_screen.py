"""The screen: what is on when, whom it names, and whose game it may show."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.players.models import Player
from games.races.models import PAUSE, Race, Racer, Run
from games.races.screen import acts
from games.races.screen.feeds import ScreenFeed
from tests.golden import LINE
from tests.people import Person, attribute, text
from tests.races.racing import begin, wait
from tests.supply import fill_supply


@pytest.fixture
def television(db):
    return Person()


def frame(viewer, race):
    return ScreenFeed.open(viewer.cookies, race[6:]).snapshot()


def act(viewer, race):
    return attribute(viewer.get(f"{race}/screen"), "data-act")[0]


def words(markup):
    return " ".join(re.sub("<[^>]+>", " ", markup).split())


def rows(viewer, race, kind):
    """In the order in which they are drawn."""
    found = re.findall(
        rf'<li id="{kind}-.*?data-row="(\d+)[^>]*>(.*?)</li>', frame(viewer, race).html
    )
    return [words(row) for _, row in sorted(found, key=lambda each: int(each[0]))]


def podium(viewer, race):
    return list(map(words, re.findall('<li class="step-.*?</li>', frame(viewer, race).html)))


def reach(racer, reached, ms=0):
    Run.objects.filter(game=racer.game).update(reached=reached, ms=ms)


def crowd(size):
    """Seats more players, who are all a third of the way through the round."""
    race = Race.objects.get()
    for n in range(size):
        player = Player.objects.create(name=f"Guest {n:02}", name_key=f"guest {n:02}")
        racer = Racer.objects.create(race=race, player=player)
        Run.objects.create(round=race.round, racer=racer, played=True, reached=24)


def end(race, clock, host):
    host.arrange(f"{race}/end")
    wait(clock, acts.RESULT)


@pytest.fixture
def replaying(running, ada, ben, clock):
    """Ada has won, ahead of Ben's one move."""
    ben.play(LINE.split()[0])
    ada.play(LINE)
    end(running, clock, ada)
    return running


def test_it_shows_who_has_come_and_makes_no_player(match, television):
    page = television.get(f"{match}/screen")
    assert "3 rounds of 5 minutes 3 players are in Ada Ben Cy" in words(page.text)
    assert (Player.objects.count(), "/ws/notices" in page.text) == (3, False)


def test_it_offers_no_qr_code_that_only_this_computer_could_follow(race, television, settings):
    def page():
        return television.client.get(f"{race}/screen", headers={"host": "localhost"}).text

    assert ("qr.svg" in page(), "only on this computer" in page()) == (False, True)
    settings.NETWORK_URL = "http://192.168.1.20:8000"
    assert (f"{race}/qr.svg" in page(), "only on this computer" in page()) == (True, False)


def test_it_counts_down_to_the_hour(match, television, clock):
    Race.objects.update(hour=timezone.now() + timedelta(days=2, minutes=20))
    assert "Time to the start 2 days" in words(frame(television, match).html)
    clock.shift(2 * 86400)
    assert "Time to the start 20:00" in words(frame(television, match).html)


def test_only_its_host_may_start_from_it_and_is_present_by_its_socket(match, ada, ben):
    assert ["data-may-start" in frame(each, match).html for each in (ada, ben)] == [True, False]
    assert ScreenFeed.open(ada.cookies, match[6:]).viewer.key == str(ada.player.pk)


def test_each_frame_lasts_until_the_next_act(running, ada, ben, television, clock):
    ben.play(LINE.split()[0])
    ada.play(LINE)
    ada.arrange(f"{running}/end")
    began, seen = timezone.now(), {}
    while "podium" not in seen:
        seen.setdefault(act(television, running), (timezone.now() - began).total_seconds())
        clock.shift(frame(television, running).lasts)
    assert seen == {"result": 0, "replay": 3, "podium": 29}


def test_a_pause_has_time_for_the_table_after_the_longest_replay():
    assert PAUSE.total_seconds() - acts.RESULT - acts.LONGEST_REPLAY >= 15


def test_bars_go_by_place_and_leave_out_who_never_came(match, ada, ben, television, clock):
    begin(match, clock, ada, ben)
    reach(ada, 9), reach(ben, 73, ms=61_000)
    assert rows(television, match, "leader") == ["1 Ben 1:01", "2 Ada 12%"]
    assert "Ben wins the round" in words(frame(television, match).html)


def test_a_crowd_has_eight_leaders_and_everyone_by_name_for_no_more_queries(running, ada, ben):
    def queries():
        Race.objects.update(revision=F("revision") + 1)
        with CaptureQueriesContext(connection) as made:
            ScreenFeed.snapshots(feeds)
        return len(made)

    feeds = [ScreenFeed.open(each.cookies, running[6:]) for each in (ada, ben)]
    few = queries()
    crowd(98)
    reach(ben, 30)
    assert rows(ada, running, "leader")[::7] == ["1 Ben 41%", "2 Guest 06 33%"]
    runners = rows(ada, running, "runner")
    assert (len(runners), runners[:3]) == (100, ["Ada 0%", "1 Ben 41%", "2 Guest 00 33%"])
    assert queries() == few


def test_it_names_nobody_who_is_removed_banned_or_blocked(match, ada, ben, cy, clock):
    begin(match, clock, ada, ben, cy)
    reach(ada, 3), reach(ben, 9), reach(cy, 6)
    ada.arrange(f"{match}/remove", player=ben.player.public_id)
    Player.objects.filter(name="Cy").update(banned=True)
    onlooker = Person("Dee")
    onlooker.post(f"{ada.player.get_absolute_url()}/block")
    assert rows(onlooker, match, "leader") == [
        "1 A player who has left 12%",
        "2 A player who has left 8%",
        "3 A blocked player 4%",
    ]
    end(match, clock, ada)
    assert act(onlooker, match) == "table"
    assert not re.search(r"\b(Ada|Ben|Cy)\b", frame(onlooker, match).html)


def test_the_replay_is_the_winners_whole_game(replaying, television):
    assert "The winning game Ada 100%" in words(frame(television, replaying).html)
    script = television.get(f"{replaying}/screen/replay").json()["script"]
    assert [each["entry"].split("+")[0] for each in script[1:]] == LINE.split()


@pytest.mark.parametrize("audience", ["friends", "nobody"])
def test_a_private_game_is_kept_from_the_room_whoever_is_signed_in(replaying, ada, ben, audience):
    ada.arrange_friends(ben)
    Player.objects.filter(name="Ada").update(audience=audience)
    for viewer in (ada, ben):
        assert "The best game that may be shown Ben" in words(frame(viewer, replaying).html)
        assert len(viewer.get(f"{replaying}/screen/replay").json()["script"]) == 2


def test_with_no_game_to_show_it_goes_straight_on(replaying, television):
    Player.objects.update(audience="nobody")
    assert act(television, replaying) == "podium"
    assert television.get(f"{replaying}/screen/replay").status_code == 404


def test_the_table_says_what_was_gained_and_the_last_one_follows_the_podium(
    match, ada, ben, cy, television, clock
):
    for ahead in (ada, ben, cy):
        begin(match, clock, ada, ben, cy)
        reach(ahead, 9), reach(ada, 5 + 4 * (ahead is ada))
        if ahead is cy:
            crowd(1)
        end(match, clock, ada)
        wait(clock, 6)
        if ahead is ben:
            assert rows(television, match, "total") == ["1 Ada +2 5", "2 Ben +3 4", "3 Cy +1 2"]
    assert podium(television, match) == ["Ada 1 7 points", "Ben Cy 2 5 points"]
    wait(clock, acts.A_LOOK)
    assert rows(television, match, "total")[2:] == ["2 Cy +3 5", "4 Guest 00 4"]


def test_a_race_of_two_has_a_podium_of_two(replaying, television, clock):
    wait(clock, acts.LONGEST_REPLAY + acts.A_LOOK)
    assert podium(television, replaying) == ["Ada 1 0:00", "Ben 2 1%"]


def test_a_great_tie_shares_one_step(running, ada, television, clock):
    crowd(9)
    end(running, clock, ada)
    assert podium(television, running) == ["Guest 00 Guest 01 Guest 02 and 6 more 1 33%"]


def test_where_nobody_got_anywhere_there_is_no_podium(running, ada, television, clock):
    end(running, clock, ada)
    page = television.get(f"{running}/screen")
    assert (podium(television, running), "The race is over" in text(page)) == ([], True)


def test_it_goes_on_to_a_rematch_after_the_podium(replaying, ada, television, clock):
    again = ada.submit(f"{replaying}/rematch").redirect_chain[0][0]
    wait(clock, acts.LONGEST_REPLAY + acts.A_LOOK - 1)
    assert again not in frame(television, replaying).html
    wait(clock, 1)
    assert f'data-rematch="{again}"' in frame(television, replaying).html


def test_it_goes_on_at_once_to_a_rematch_that_has_begun(replaying, ada, ben, television):
    fill_supply()
    again, _ = (each.submit(f"{replaying}/rematch").redirect_chain[0][0] for each in (ada, ben))
    assert f'data-rematch="{again}"' in frame(television, replaying).html
