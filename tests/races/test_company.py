"""Difficulty, playing on, records, and finding a rival."""

import pytest

from games.players.presence import mark_online
from games.races.feeds import OpenRacesFeed, RaceFeed, RivalsFeed
from games.races.models import Race, Run
from games.supply.models import UNGRADED, ProvedDeal
from games.supply.shelves import grade_of
from tests.clubs.founding import result
from tests.golden import DEAL, LINE
from tests.people import Person, attribute, notice, text
from tests.races.racing import begin, create
from tests.supply import fill_supply, supply_golden_deal


def started(host, guest, **options):
    host.arrange(f"{create(host, guest, **options)}/start")
    return Race.objects.last()


def waits(person):
    return person.submit("/race/now").redirect_chain[0][0]


def test_the_host_chooses_the_difficulty_and_a_newcomer_otherwise_gets_an_easy_deal(ada, ben):
    fill_supply(secret_deals=2)
    assert grade_of(started(ada, ben, grade="hard").round.deal) == "hard"
    assert [grade_of(started(ada, ben).round.deal) for _ in range(3)] == ["easy", "easy", "medium"]


def test_a_race_says_so_when_it_had_to_take_another_difficulty(ada, ben, clock):
    supply_golden_deal()
    race = started(ada, ben, grade="hard")
    clock.shift(5)
    assert "This one is: Easy" in text(ada.get(race.get_absolute_url()))
    ProvedDeal.objects.update(grade=UNGRADED)
    assert "No deal of that difficulty is ready" in text(ada.get(race.get_absolute_url()))


def test_after_the_first_finish_the_others_play_on_for_their_places(running, ada, ben, clock):
    ada.play(LINE)
    assert "You won!" in text(ada.get(ada.address))
    assert "Ada has finished first" in ben.get(ben.address).text
    assert ben.get(f"{ada.address}/record").status_code == 403
    clock.shift(30)
    ben.play(LINE)
    assert "2nd of 2" in text(ben.get(ben.address))
    assert Race.objects.get().state == "over"


def test_a_record_of_old_rounds_takes_in_new_ones_and_those_that_a_merge_brings(ada, ben, clock):
    fill_supply(secret_deals=2)
    ada.register("Ada").arrange_friends(ben.register("Ben"))

    def beats(winner, loser, days_ago):
        begin(create(winner, loser), clock, winner, loser)
        Run.objects.filter(game=winner.game).update(reached=3)
        clock.shift(600 + days_ago * 24 * 3600)

    her_phone, his_phone = Person(), Person()
    for winner, loser in ((ada, ben), (ben, her_phone), (his_phone, ada)):
        beats(winner, loser, days_ago=3)
    assert "Races 1–0" in text(ada.get("/friends"))
    her_phone.sign_in("Ada")
    assert "Races 1–1" in text(ada.get("/friends"))
    his_phone.sign_in("Ben")
    assert "Races 1–2" in text(ada.get("/friends"))
    beats(ada, ben, days_ago=0)
    assert "Races 2–2" in text(ada.get("/friends"))
    clock.shift(3 * 24 * 3600)
    assert "Races 2–2" in text(ada.get("/friends"))


def test_friends_keep_a_record_of_their_rounds_and_dailies(ada, ben, clock):
    fill_supply(secret_deals=2)
    ada.arrange_friends(ben)
    race = create(ada, ben, Person(), rounds=4)
    for hers, his in [(3, 2), (2, 3), (0, 1), (2, 2)]:
        begin(race, clock, ada, ben)
        for racer, reached in ((ada, hers), (ben, his)):
            Run.objects.filter(game=racer.game).update(reached=reached)
        clock.shift(600)
    for day, (hers, his) in enumerate(
        [((9,), (8,)), ((9, 50), (9, 51)), ((9, 5, 1), (9, 5, 999))], 1
    ):
        result(ada.player, day, *hers)
        result(ben.player, day, *his)
    result(ben.player, 7, 52)
    assert "Races 1–2 · Dailies 2–0" in text(ada.get("/friends"))
    assert "Races 2–1 · Dailies 0–2" in text(ben.get(ada.player.get_absolute_url()))


@pytest.mark.parametrize("page", ["/race", "/live"])
def test_friends_open_races_are_listed_until_they_start_or_grow_old(race, ada, clock, page):
    ada.arrange_friends(friend := Person())
    assert race in attribute(friend.get(page), "href")
    assert race in OpenRacesFeed.open(friend.cookies).snapshot().html
    assert race not in Person("Stranger").get(page).text
    ada.post("/me/audience", audience="nobody")
    assert race not in friend.get(page).text
    ada.post("/me/audience", audience="link")
    clock.shift(1800)
    assert race not in friend.get(page).text


def test_race_now_pairs_the_two_who_wait_and_leaves_the_third_waiting(ada, ben, clock):
    fill_supply()
    first = waits(ada)
    assert waits(ada) == waits(ben) == first != waits(Person())
    assert waits(ada) == first, "nor does a second tab take a second seat"
    assert Race.objects.order_by("pk").first().state == "countdown"
    assert ada.post(f"{first}/wait").status_code == 204
    assert Race.objects.count() == 2


def test_strangers_who_were_paired_have_no_host_and_nobody_joins_them(ada, ben, clock):
    fill_supply()
    race = waits(ada)
    waits(ben)
    clock.shift(5)
    assert [each.submit(f"{race}/end").status_code for each in (ada, ben)] == [403, 403]
    assert "already started" in notice(Person().submit(f"{race}/join"))


def test_someone_who_cancels_is_not_paired(ada, ben):
    hers = waits(ada)
    assert "Cancel" in text(ada.get(hers))
    assert ada.submit(f"{hers}/leave").redirect_chain[0][0] == "/race"
    assert waits(ben) != hers


@pytest.mark.parametrize("says_so", [False, True])
def test_someone_who_stopped_waiting_is_not_paired_until_they_come_back(ada, ben, clock, says_so):
    hers = waits(ada)
    if says_so:
        ada.post(f"{hers}/wait", away=1)
    else:
        clock.shift(3)
    his = waits(ben)
    assert his != hers
    assert ada.post(f"{hers}/wait").headers["HX-Redirect"] == his
    assert not Race.objects.order_by("pk").first().racers.exists()


def test_two_who_block_each_other_are_not_paired(ada, ben):
    ben.arrange_deal(DEAL)
    ben.play("AD-F")
    ada.arrange(f"{ben.player.get_absolute_url()}/block")
    assert waits(ada) != waits(ben)


def test_the_computer_is_offered_after_ten_seconds(ada, clock):
    address = waits(ada)
    feed = RaceFeed.open(ada.cookies, address[6:])
    assert ("data-seats-computer" in feed.snapshot().html, feed.snapshot().lasts) == (False, 10)
    clock.shift(10)
    assert "data-seats-computer" in feed.snapshot().html


def test_the_list_of_ones_races_does_not_name_a_blocked_player(running, ada, ben):
    ada.arrange(f"{ben.player.get_absolute_url()}/block")
    for viewer, hidden in ((ada, "Ben"), (ben, "Ada")):
        page = text(viewer.get("/race"))
        assert ("· A blocked player" in page, hidden in page) == (True, False)


@pytest.mark.parametrize("button", ["computer", "invite", "start"])
def test_each_of_the_hosts_buttons_takes_the_name_that_was_typed(ada, ben, button):
    race = ada.submit("/race").redirect_chain[0][0]
    ada.arrange_friends(ben)
    mark_online([ben.player.pk])
    Person("Cy").arrange(f"{race}/join")
    assert f'form="join" formaction="{race}/{button}"' in ada.get(race).text
    fields = {"level": 4, "player": ben.player.public_id}
    refused = ada.submit(f"{race}/{button}", name="x" * 30, **fields)
    assert ("x" * 30 in refused.text, 'value="4" selected' in refused.text) == (True, True)
    assert ada.submit(f"{race}/{button}", name="Ada", **fields).status_code == 200
    assert ada.player.name == "Ada"


def test_nobody_is_told_to_play_on_once_the_time_is_up(running, ada, ben, clock):
    ada.play("AD-F")
    clock.shift(300)
    assert "Play on" not in RivalsFeed.open(ben.cookies, running[6:]).snapshot().html
