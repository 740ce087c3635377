from datetime import timedelta

import pytest
from django.test import Client

from games.players.models import Device
from games.players.visitors import COOKIE, FIRST_COOKIE
from tests.people import Person, attribute

PAGE = {"Accept": "text/html"}
NAVIGATION = PAGE | {"Sec-Fetch-Mode": "navigate", "Sec-Fetch-Dest": "document"}


def test_the_cookie_is_private_and_stored_only_as_a_hash(ada):
    cookie = ada.post("/me/name", name="Ada").cookies[COOKIE]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    assert cookie.value not in str(list(Device.objects.values()))


def test_the_cookie_is_renewed_once_a_day_so_a_late_page_does_not_undo_a_sign_in(db, clock):
    ada = Person("Ada")
    assert COOKIE not in ada.get("/games").cookies
    clock.shift(timedelta(hours=25))
    assert ada.get("/games").cookies[COOKIE]["max-age"] > 365 * 24 * 3600


@pytest.mark.parametrize(
    "headers",
    [
        NAVIGATION | {"Sec-Fetch-Site": "cross-site"},
        NAVIGATION | {"Sec-Purpose": "prefetch"},
        PAGE,
    ],
)
def test_a_page_asked_for_without_the_cookie_does_not_replace_the_guest(db, headers):
    ada = Person("Ada")
    page = Client().get("/yukon/743", headers=headers)
    assert FIRST_COOKIE in page.cookies
    ada.client.cookies.update(page.cookies)
    [ada.address] = attribute(page, "data-game")
    ada.send("AD-F", version=0)
    assert (ada.player.name, ada.player.games.count()) == ("Ada", 1)


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/games", PAGE | {"Sec-Fetch-Mode": "cors", "Sec-Fetch-Dest": "empty"}),
        ("/games", {"Sec-Fetch-Mode": "no-cors", "Sec-Fetch-Dest": "image"}),
        ("/games", {"HX-Request": "true"}),
        ("/offline/deals", {}),
        ("/no/such/page", NAVIGATION),
    ],
)
def test_a_script_an_image_and_an_error_are_given_no_token(db, path, headers):
    assert not {COOKIE, FIRST_COOKIE} & set(Client().get(path, headers=headers).cookies)


def test_what_a_cache_may_keep_sets_no_cookie_even_when_one_is_due(db, clock, settings):
    ada = Person("Ada")
    clock.shift(timedelta(days=2))
    for path in ("/yukon/1/preview.jpg", f"/words/{settings.RELEASE}/de.js"):
        for client in (ada.client, Client()):
            reply = client.get(path, headers=NAVIGATION)
            assert ("public" in reply["Cache-Control"], reply.cookies) == (True, {})


def test_a_program_can_go_on_with_the_cookies_of_its_first_page(ada):
    ada.open("/yukon/1")
    first = ada.cookies
    for move in ("5C-7", "AS-7"):
        ada.client.cookies.clear()
        ada.client.cookies.load(first)
        ada.play(move)
    assert ada.game.version == 2


def test_a_guest_whose_first_reply_was_lost_gets_the_cookie_with_the_next_page(ada):
    first = ada.cookies
    ada.post("/me/name", name="Ada")
    ada.client.cookies.clear()
    ada.client.cookies.load(first)
    assert ada.get("/games").cookies[COOKIE].value == first[FIRST_COOKIE]
