from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import DatabaseError, connection, transaction
from django.test.utils import CaptureQueriesContext

from games.accounts.pruning import prune
from games.daily.models import Attempt
from games.daily.passing import tell_of_results
from games.daily.striking import set_listed
from games.notices import sending
from games.notices.feeds import NoticeFeed
from games.notices.models import Notice
from games.notices.showing import waiting
from games.players.models import Player
from games.players.presence import mark_online
from games.players.visitors import Visitor
from games.races.challenges import accept_challenge
from games.races.invitations import ask_to_race
from tests.clubs.founding import found_club, result
from tests.golden import DEAL
from tests.people import Person, attribute, news, text
from tests.supply import fill_supply

INVITED = ["Ben invites you to a Yukon race."]


@pytest.fixture(autouse=True)
def _friends(ada, ben, clock, committing):
    ada.arrange_player("Ada")
    ben.arrange_player("Ben")
    ada.arrange_friends(ben)


def invite(sender, to):
    return sender.arrange("/race/invite", player=to.player.public_id)


def plays(person, moves):
    person.play(moves)
    tell_of_results()


def test_an_invitation_waits_on_every_page_and_its_button_takes_the_seat(ada, ben, published):
    race = invite(ben, ada)
    assert sending.TOPIC.format(ada.player.pk) in [topic for topic, _ in published]
    assert news(ada) == INVITED
    assert f"{race}/join" in attribute(ada.get(DEAL), "formaction")
    assert "2 players are in" in ada.submit(f"{race}/join").text
    assert news(ada) == []


def test_an_invitation_ends_with_its_race_or_its_time_or_a_newer_one(ada, ben, clock):
    first, second = invite(ben, ada), invite(ben, ada)
    assert (news(ada), first in ada.get("/games").text) == (INVITED, False)
    ben.arrange(f"{second}/leave")
    assert news(ada) == []

    fill_supply()
    race = invite(ben, ada)
    Person().arrange(f"{race}/join")
    ben.arrange(f"{race}/start")
    assert news(ada) == []

    invite(ben, ada)
    assert NoticeFeed.open(ada.cookies).snapshot().lasts == 1800
    clock.shift(1801)
    assert (news(ada), prune()["expired notices"]) == ([], 6)


def test_two_who_ask_each_other_meet_in_one_race(ada, ben):
    assert invite(ben, ada) == invite(ada, ben)


def close_all(person):
    for fold in waiting(person.visitor):
        person.post("/notices/close", close=fold.latest.pk)


def test_an_invitation_goes_with_its_senders_seat(ada, ben):
    race = invite(ben, ada)
    Person().arrange(f"{race}/join")
    ben.arrange(f"{race}/leave")
    assert news(ada) == []


@pytest.mark.parametrize("steps", [("block", "join"), ("join", "block")])
def test_an_invitation_goes_when_a_block_keeps_one_out_of_its_race(ada, ben, steps):
    race, cy = invite(ben, ada), Person("Cy")
    paths = {"block": f"{ada.player.get_absolute_url()}/block", "join": f"{race}/join"}
    for step in steps:
        cy.submit(paths[step])
    assert news(ada) == []


def test_an_invitation_that_was_closed_can_be_sent_again_but_not_for_ever(ada, ben, settings):
    settings.RATES = settings.RATES | {"invitations": (2, 600)}
    race = invite(ben, ada)
    mark_online([ada.player.pk])
    assert "Invited" in text(ben.get(race))
    close_all(ada)
    assert "Invited" not in text(ben.get(race))
    fields = {"player": ada.player.public_id}
    ben.submit(f"{race}/invite", **fields)
    assert news(ada) == INVITED
    assert ben.post(f"{race}/invite", **fields).status_code == 429


def test_a_notice_and_its_cause_commit_together_or_not_at_all(ada, ben, monkeypatch):
    def fail(*_, **__):
        raise DatabaseError

    ada.arrange_deal(DEAL)
    ada.play("AD-F resign")
    monkeypatch.setattr(Notice.objects, "bulk_create", fail)
    with pytest.raises(DatabaseError):
        ask_to_race(visitor=ben.visitor, friend=ada.player, public_id=None)
    with pytest.raises(DatabaseError):
        accept_challenge(visitor=ben.visitor, rival=ada.game)
    assert (ben.player.racers.count(), ben.player.games.count()) == (0, 0)


def test_only_unread_notices_count_against_a_sender_and_the_oldest_gives_way(ada, ben, monkeypatch):
    monkeypatch.setattr(sending, "MOST_FROM_ONE", 2)

    def after_challenges(count):
        games = []
        for _ in range(count):
            ada.submit(f"{ada.address}/restart") if ada.address else ada.open(DEAL)
            ada.play("AD-F resign")
            ben.arrange_game(f"{ada.address}/beat")
            ben.play("resign")
            games.insert(0, ada.address)
        assert [fold.latest.about for fold in waiting(ada.visitor)] == games[:2]

    after_challenges(3)
    close_all(ada)
    after_challenges(1)


def test_a_defeat_is_not_hidden_by_other_tries(ada, ben):
    ada.arrange_deal(DEAL)
    ada.play("AD-F resign")
    wins = "AD-F 9S-2 AS-F resign"
    tries = ((ben, wins), (ben, "resign"), (Person("Cy"), "resign"), (Person("Di"), "resign"))
    for person, moves in tries:
        person.arrange_game(f"{ada.address}/beat")
        person.play(moves)
    assert news(ada) == ["Di and 1 other did not beat your game.", "Ben beat your game."]
    ada.submit("/notices/close", close=Notice.objects.latest("pk").pk)
    assert news(ada) == ["Ben beat your game."]


def test_a_block_hides_what_was_sent_and_stops_what_would_be(ada, ben):
    ada.arrange_deal(DEAL)
    ada.play("AD-F resign")
    invite(ben, ada)
    ada.arrange(f"{ben.player.get_absolute_url()}/block")
    assert news(ada) == []
    assert ben.submit("/race/invite", player=ada.player.public_id).status_code == 403


def test_friends_who_pass_you_fold_into_one_and_each_passing_is_told(daily, ada, ben):
    ada.arrange_friends(cy := Person("Cy"))
    for person in (ada, ben, cy, stranger := Person("Di")):
        person.arrange_daily()
    plays(ada, "AD-F")
    plays(ben, "9S-2")
    plays(stranger, "AD-F 9S-2 AS-F")
    assert news(ada) == []
    plays(ben, "AS-F AD-F")
    plays(cy, "AD-F 9S-2 AS-F")
    assert news(ada) == ["Cy and 1 other passed you in Sunday’s daily."]
    page = ada.submit("/notices/close", follow=Notice.objects.latest("pk").pk)
    assert (page.redirect_chain[0][0], news(ada)) == ("/daily/yukon/2030-03-10", [])
    plays(ada, "9S-2 AS-F 9C-3 2D-F")
    assert news(ben) == ["Ada passed you in Sunday’s daily."]
    plays(ben, "9C-3 2D-F KD-1 JH-3 TD-6 QD-3 2H-7 AH-F")
    assert (news(ada), news(ben)) == (["Ben passed you in Sunday’s daily."], [])


def test_many_results_at_once_are_all_told_and_a_move_waits_for_only_a_few(daily, ada, ben):
    ada.arrange_daily()
    plays(ada, "AD-F")
    others = [Player.objects.create(name=f"P{n}", name_key=f"p{n}") for n in range(25)]
    club = found_club(ada)
    for other in others:
        club.members.create(player=other)
        result(other, 10, reached=9)
    Attempt.objects.filter(player__in=others).update(listed=True, told_reached=0)
    with CaptureQueriesContext(connection) as queries:
        tell_of_results()
    batches = " ".join(each["sql"] for each in queries).split('UPDATE "daily_attempt"')
    assert max(each.count('INTO "notices_notice"') for each in batches) == 10
    assert news(ada) == ["P24 and 24 others passed you in Sunday’s daily."]


def test_word_of_a_passing_outlasts_a_restart_and_a_failure(daily, ada, ben, monkeypatch):
    def fail(*_, **__):
        raise DatabaseError

    ada.arrange_daily()
    ben.arrange_daily()
    plays(ada, "AD-F")
    with monkeypatch.context() as stopped:
        # As when the process ends with the move's commit.
        stopped.setattr(transaction, "on_commit", lambda *_, **__: None)
        ben.play("AD-F 9S-2 AS-F")
        stopped.setattr(Notice.objects, "bulk_create", fail)
        with pytest.raises(DatabaseError):
            tell_of_results()
    tell_of_results()
    assert news(ada) == ["Ben passed you in Sunday’s daily."]
    close_all(ada)
    plays(ben, "9C-3")
    assert news(ada) == []


def test_a_merge_that_unranks_a_result_takes_back_the_word_of_it(daily, ada, ben, clock):
    for person, moves in ((Person().register("Benno"), "9S-2"), (ada, "AD-F 9S-2"), (ben, "AD-F")):
        clock.shift(1)
        person.arrange_daily()
        plays(person, moves)
    plays(ben, "9S-2 AS-F")
    assert len(news(ada)) == 1
    ben.sign_in("Benno")
    assert news(ada) == []


def test_a_strike_takes_back_the_word_that_one_passed_or_was_passed(daily, ada, ben):
    ada.arrange_friends(cy := Person("Cy"))
    for person, moves in ((ben, "AD-F"), (ada, "AD-F 9S-2 AS-F"), (cy, "AD-F 9S-2 AS-F 9C-3")):
        person.arrange_daily()
        plays(person, moves)
    assert (len(news(ben)), len(news(ada))) == (1, 1)
    set_listed(ada.player.attempts.all(), listed=False)
    assert (news(ben), news(ada)) == ([], [])


def test_a_challenge_tells_that_it_was_taken_and_then_its_verdict(ada, ben):
    ada.arrange_deal(DEAL)
    ada.play("AD-F resign")
    ben.arrange_game(f"{ada.address}/beat")
    assert news(ada) == ["Ben took on your game."]
    ben.play("resign")
    assert news(ada) == ["Ben did not beat your game."]
    ben.arrange_game(f"{ada.address}/beat")
    ben.play("AD-F 9S-2 AS-F resign")
    assert news(ada) == ["Ben beat your game."]


def test_nobody_closes_anothers_notice(ada, ben):
    invite(ben, ada)
    ben.submit("/notices/close", close=Notice.objects.get().pk)
    assert news(ada) == INVITED


def test_a_heartbeat_finds_a_notice_whose_word_was_lost(ada, ben):
    feed = NoticeFeed.open(ada.cookies)
    feed.snapshot()
    stamps = {feed.viewer.stamp}
    assert NoticeFeed.stamps_that_hold(stamps) == stamps
    invite(ben, ada)
    assert NoticeFeed.stamps_that_hold(stamps) == set()
    feed.snapshot()
    close_all(ada)
    assert NoticeFeed.stamps_that_hold({feed.viewer.stamp}) == set(), "or one that has gone"


def test_notices_follow_a_merge_and_go_with_a_deleted_sender(ada, ben):
    invite(ben, ada)
    account = Person().register("Adela")
    ada.sign_in("Adela")
    assert news(account) == INVITED
    ben.submit("/account/delete", sure="on")
    assert not Notice.objects.exists()


def test_other_notices_neither_use_up_nor_hide_an_invitation(ada, ben, monkeypatch):
    monkeypatch.setattr(sending, "MOST_FROM_ONE", 1)

    def tell(kind):
        fields = {"sender": ben.player, "about": "/daily", "lasts": timedelta(days=2)}
        sending.store_notices([ada.player.pk], kind, **fields, club="The Does", points=10)

    tell("clubs/winner")
    invite(ben, ada)
    tell("daily/passed")
    assert waiting(Visitor(ada.cookies))[0].latest.kind == "races/invitation"


def test_an_invitation_goes_when_its_race_is_full(ada, ben, monkeypatch):
    monkeypatch.setattr("games.races.seating.MOST_RACERS", 2)
    Person().arrange(f"{invite(ben, ada)}/join")
    assert news(ada) == []


def test_an_export_leaves_out_the_notices_of_someone_who_is_blocked(ada, ben):
    def exported():
        return ZipFile(BytesIO(ada.get("/account/export").content)).read("player.json").decode()

    ben.arrange("/race/invite", player=ada.player.public_id)
    assert '"from": "Ben"' in exported()
    ben.arrange(f"{ada.player.get_absolute_url()}/block")
    assert "Ben" not in exported()
