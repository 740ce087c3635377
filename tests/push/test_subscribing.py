"""What a browser may subscribe with, and what becomes of it. Nothing here connects anywhere."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from games.accounts.pruning import prune
from games.players.models import Player
from games.push.models import Subscription
from games.push.services import public_key, service_of
from tests.clubs.founding import found_club
from tests.people import PASSWORD, Person
from tests.push.service import Inbox
from yukon_site.settings import PUSH_SERVICES

OFFER = 'id="push-offer"'


def subscribe(person, endpoint="https://push.invalid/a", **fields):
    return person.post("/notifications", **Inbox(endpoint).fields | fields).status_code


def stored():
    return [
        (each.device.player.name, each.endpoint, each.choices)
        for each in Subscription.objects.all()
    ]


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b_c-d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2bb", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.invalid/a", False),
        ("https://fcm.googleapis.com@example.invalid/a", False),
        ("https://fcm.googleapis.com\\@example.invalid/a", False),
        ("https://example.invalid/.push.apple.com/a", False),
        ("https://example.invalid#.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\r\nHost: example.invalid", False),
        ("https://fcm.googleapis.com/a\n", False),
        pytest.param("https://fcm.googleapis.com/" + "a" * 2048, False, id="too long"),
        ("https://localhost/a", False),
        ("", False),
    ],
)
def test_only_the_browsers_own_services_are_known(settings, endpoint, known):
    settings.PUSH_SERVICES = PUSH_SERVICES
    assert bool(service_of(endpoint)) == known


@pytest.mark.parametrize(
    "fields",
    [
        {"endpoint": "https://example.invalid/a"},
        {"p256dh": "B" + "A" * 86},
        {"p256dh": ""},
        {"auth": "short"},
        {"auth": "\0" * 22},
        {"choices": "calls device"},
    ],
)
def test_a_bad_subscription_is_refused_and_the_one_before_stays(ada, fields):
    subscribe(ada, choices="winners")
    assert subscribe(ada, **{"choices": "calls"} | fields) == 400
    assert stored() == [("Ada", "https://push.invalid/a", ["winners"])]


def test_a_new_endpoint_keeps_the_choices_and_cannot_turn_anything_on(ada, ben):
    subscribe(ada, choices="calls streaks")
    for person in (ada, ben):
        assert subscribe(person, f"https://push.invalid/{person.player.name}") == 200
    assert stored() == [("Ada", "https://push.invalid/Ada", ["calls", "streaks"])]


def test_an_endpoint_is_its_latest_players_alone(ada, ben):
    for person in (ada, ben):
        subscribe(person, choices="calls")
    assert stored() == [("Ben", "https://push.invalid/a", ["calls"])]


def test_someone_who_has_only_looked_is_not_made_a_player(db):
    assert subscribe(Person(), choices="calls") == 403
    assert not Player.objects.exists()


def test_it_ends_with_its_token_and_the_page_shows_the_browser_that_it_has(ada):
    def mark():
        return ada.get("/rules").text.split('<meta name="device"')[1].split(">")[0]

    new = {"old_password": PASSWORD} | {f"new_password{n}": "four neat piles" for n in (1, 2)}
    for change in (lambda: ada.register("Ada"), lambda: ada.submit("/account/password", **new)):
        subscribe(ada, choices="calls")
        before = mark()
        change()
        assert (stored(), mark() == before) == ([], False)


def test_it_is_offered_where_it_means_something_until_a_no_which_outlasts_a_merge(ada):
    assert OFFER not in ada.get("/friends").text
    ada.arrange_friends(ben := Person("Ben"))
    club = found_club(ada, ben).get_absolute_url()
    pages = ["/friends", club, "/", "/daily"]
    # The offer of a key comes first.
    assert [page for page in pages if OFFER in ada.get(page).text] == ["/friends"]
    ada.register("Ada")
    assert [page for page in pages if OFFER in ada.get(page).text] == ["/friends", club]
    ben.post("/notifications", choices="")
    ben.sign_in("Ada").arrange_friends(Person("Cy"))
    assert [page for page in pages if OFFER in ada.get(page).text] == []


def test_an_export_has_the_choices_and_no_endpoint(ada):
    subscribe(ada, choices="calls")
    details = json.loads(
        ZipFile(BytesIO(ada.get("/account/export").getvalue())).read("player.json")
    )
    assert details["notifications"] == [
        {"device": "", "service": "https://push.invalid", "chosen": ["calls"]}
    ]


def test_neither_a_yes_nor_a_no_keeps_a_guest_who_is_gone(ada, clock):
    ada.post("/notifications", choices="")
    subscribe(ada, choices="calls")
    clock.shift(400 * 86400)
    prune()
    assert (Player.objects.count(), stored()) == (0, [])


def test_the_key_follows_from_the_secret_key_which_backups_hold(settings):
    first, secret = public_key(), settings.SECRET_KEY
    settings.SECRET_KEY = "another site's"
    assert public_key() != first
    settings.SECRET_KEY = secret
    assert public_key() == first
