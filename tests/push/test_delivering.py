"""From a notice to the push service."""

import threading
from datetime import timedelta

import pytest
from django.db import DatabaseError, connection

from games.accounts.pruning import prune
from games.clubs.weeks import catch_up_all
from games.notices.models import Notice
from games.players.bans import set_banned
from games.players.models import Account
from games.push import delivering, services
from games.push.choices import pushed_kinds
from games.push.delivering import send_due_pushes
from games.push.models import Push, Subscription
from games.suggestions import calls
from tests.clubs.founding import found_club, result
from tests.daily.days import local
from tests.people import Person
from tests.push.service import PushService
from tests.suggestions.helping import ask

CALLED = "Ben asks for your help with a game."


def sent(inbox):
    send_due_pushes()
    return inbox.said


def test_a_call_is_sent_once_after_its_request_and_lasts_as_long_as_its_notice(
    ada, ben, inbox, clock
):
    ask(ben, ada)
    assert inbox.tries == 0
    clock.shift(100)
    assert sent(inbox) == [CALLED]
    assert inbox.messages[0]["address"] == ben.address
    assert [inbox.headers[0][name] for name in ("TTL", "Urgency")] == ["1700", "high"]
    ask(ben, ada)
    clock.shift(100)
    assert (sent(inbox), Push.objects.count()) == ([CALLED], 0)


def test_each_device_gets_what_was_chosen_on_it_in_its_own_language(ada, ben, push_service):
    ada.register("Ada")
    tablet, phone = Person().sign_in("Ada"), Person().sign_in("Ada")
    tablet.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    english, german = push_service.subscribe(ada), push_service.subscribe(tablet, "calls")
    other = push_service.subscribe(phone, "invitations winners streaks")
    ask(ben, ada)
    assert (sent(english), other.said) == ([CALLED], [])
    assert "Hilfe" in german.said[0]
    assert english.headers[0]["Topic"] != german.headers[0]["Topic"]

    ada.post("/me/language", language="fr")
    ben.arrange("/race/invite", player=ada.player.public_id)
    assert "vous invite" in sent(other)[0]
    assert (len(english.said), len(german.said)) == (2, 1)


def test_a_name_stays_text(ada, ben, inbox):
    ben.post("/me/name", name="</p><b>B&amp;")
    ask(ben, ada)
    assert sent(inbox) == ["</p><b>B&amp; asks for your help with a game."]


def test_a_push_and_its_cause_commit_together_or_not_at_all(ada, ben, inbox, monkeypatch):
    def store_and_fail(*arguments, store=calls.store_notices, **details):
        store(*arguments, **details)
        assert Push.objects.exists()
        raise DatabaseError

    monkeypatch.setattr(calls, "store_notices", store_and_fail)
    with pytest.raises(DatabaseError):
        ask(ben, ada)
    assert not Push.objects.exists()


ENDINGS = {
    "it is closed": lambda ada, **_: ada.post("/notices/close", close=Notice.objects.get().pk),
    "the game ends": lambda ben, **_: ben.play("resign"),
    "it expires": lambda clock, **_: clock.shift(1800),
    "she blocks him": lambda ada, ben, **_: ada.submit(f"{ben.player.get_absolute_url()}/block"),
    "he blocks her": lambda ada, ben, **_: ben.submit(f"{ada.player.get_absolute_url()}/block"),
    "he is banned": lambda ben, **_: set_banned(ben.player, banned=True),
    "he is deleted": lambda ben, **_: ben.submit("/account/delete", sure="on"),
    "she is deleted": lambda ada, **_: ada.submit("/account/delete", sure="on"),
    "she signs out": lambda ada, **_: ada.submit("/account/sign-out"),
    "her account is switched off": lambda **_: Account.objects.update(is_active=False),
    "she turns them off": lambda ada, **_: ada.post("/notifications", choices=""),
    "she turns calls off": lambda **_: Subscription.objects.update(calls=False),
    "its service is not known": lambda settings, **_: setattr(settings, "PUSH_SERVICES", []),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_what_has_stopped_being_true_or_wanted_is_not_sent(
    ada, ben, push_service, clock, settings, ending
):
    inbox = push_service.subscribe(ada.register("Ada"))
    ask(ben, ada)
    assert Push.objects.exists()
    ENDINGS[ending](ada=ada, ben=ben, clock=clock, settings=settings)
    assert (sent(inbox), Push.objects.count()) == ([], 0)


@pytest.mark.parametrize(
    ("answer", "waits"),
    [((503, {}), [30, 60, 120]), ((0, {}), [30]), ((429, {"Retry-After": "200"}), [200])],
)
def test_a_service_that_fails_is_tried_again_ever_later(ada, ben, inbox, clock, answer, waits):
    inbox.answer = iter([answer] * len(waits) + [(201, {})]).__next__
    ask(ben, ada)
    send_due_pushes()
    for tries, wait in enumerate(waits, 1):
        clock.shift(wait - 1)
        assert (sent(inbox), inbox.tries) == ([], tries)
        clock.shift(1)
        send_due_pushes()
    assert inbox.said == [CALLED]


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (403, True), (307, True)])
def test_a_refusal_is_final_a_dead_subscription_is_forgotten_and_no_redirect_is_followed(
    ada, ben, inbox, push_service, status, kept
):
    elsewhere = push_service.inbox(inbox.site_key)
    inbox.answer = lambda: (status, {"Location": elsewhere.endpoint})
    ask(ben, ada)
    send_due_pushes()
    assert (inbox.tries, elsewhere.tries, Push.objects.count()) == (1, 0, 0)
    assert Subscription.objects.exists() == kept


def test_one_process_takes_a_push_and_if_it_dies_another_sends_it(ada, ben, inbox, clock):
    ask(ben, ada)
    seen_by_another = Push.objects.get()
    assert delivering._take_due([]) == [seen_by_another]
    assert not delivering._take(seen_by_another, seen_by_another.due_at)
    assert sent(inbox) == []
    clock.shift(30)
    assert sent(inbox) == [CALLED]


def test_a_service_that_hangs_is_given_up_on(ada, ben, inbox, monkeypatch):
    monkeypatch.setattr(services, "PATIENCE_SECONDS", 0.05)
    over = threading.Event()
    inbox.answer = lambda: over.wait(30) and (0, {})
    ask(ben, ada)
    send_due_pushes()
    over.set()
    assert Push.objects.get().tries == 1


def test_no_transaction_waits_for_a_service(ada, ben, inbox):
    ours, depths = connection.atomic_blocks, []
    inbox.answer = lambda: depths.append(len(ours)) or (201, {})
    ask(ben, ada)
    send_due_pushes()
    assert depths == [len(ours)]


def test_a_slow_service_holds_up_no_other(ben, push_service, settings, monkeypatch):
    monkeypatch.setattr(services, "AT_ONCE", 1)
    friends = [Person(name) for name in ("Cy", "Di", "Ed", "Flo")]
    all_through, order = threading.Event(), []

    def slowly():
        all_through.wait(30)
        order.append("slow")
        return 201, {}

    def quickly():
        order.append("quick")
        if len(order) == 2:
            all_through.set()
        return 201, {}

    with PushService() as slow:
        settings.PUSH_SERVICES = [slow.url, push_service.url]
        for friend, service in zip(friends, [slow, slow, push_service, push_service], strict=True):
            friend.arrange_friends(ben)
            service.subscribe(friend).answer = slowly if service is slow else quickly
        ask(ben, *friends)
        send_due_pushes()
    assert order == ["quick", "quick", "slow", "slow"]


def test_joint_winners_are_one_notification_which_waits_for_the_morning(ada, ben, inbox, clock):
    ada.travel_to("Europe/Berlin")
    found_club(ada, ben)
    for person in (ada, ben):
        result(person.player, 10, 73)
    clock.move_to(local("Europe/Berlin", 11, 3), tick=False)
    catch_up_all()
    assert (sent(inbox), Push.objects.count()) == ([], 1)
    clock.move_to(local("Europe/Berlin", 11, 8, 59), tick=False)
    assert sent(inbox) == []
    clock.shift(60)
    (said,) = sent(inbox)
    assert said.startswith("Ben and 1 other won the week in The Does")


def test_one_that_cannot_be_worded_keeps_back_no_other(ada, ben, inbox, monkeypatch, caplog):
    monkeypatch.setitem(pushed_kinds(), "races/lost", pushed_kinds()["races/invitation"])
    lasts = timedelta(minutes=1)
    calls.store_notices([ada.player.pk], "races/lost", sender=ben.player, about="/", lasts=lasts)
    ask(ben, ada)
    assert sent(inbox) == [CALLED]
    assert "Could not word" in caplog.text


def test_a_push_that_waits_does_not_keep_its_notice_from_being_pruned(ada, ben, inbox, clock):
    ask(ben, ada)
    clock.shift(1801)
    prune()
    assert (Notice.objects.count(), Push.objects.count()) == (0, 0)
