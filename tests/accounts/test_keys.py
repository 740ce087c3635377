import io
import itertools
import json
import zipfile
from datetime import date, timedelta

import pytest
from django.conf import settings

from games.accounts.hashing import NoWayIn, plain, slow_hash
from games.accounts.key_words import read_words, words_in
from games.accounts.pruning import prune
from games.players.models import Account, Key
from tests.accounts.signing_in import come_back, new_code, new_key
from tests.clubs.founding import found_club, result
from tests.people import PASSWORD, Person, text

LANGUAGES = [code for code, _ in settings.LANGUAGES]
ENGLISH = "apple pancake dolphin window garden violin apple"
OFFER = "Keep your place."


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_list_has_256_words_and_none_begins_another(language):
    words = sorted(map(plain, words_in(language)))
    assert (len(set(words)), all(map(str.isalpha, words))) == (256, True)
    assert not any(later.startswith(word) for word, later in itertools.pairwise(words))


def test_printed_keys_go_on_working():
    """This is fixed for good: a change to a list or to the hash would void keys."""
    every_word = " ".join(word for code in ("en", "de", "es", "fr") for word in words_in(code))
    assert (
        slow_hash(plain(every_word))
        == "eb94a4c829bf4590d5ebe9538adb4659f41c4ab32f73ead0fa64f0d73feebe5e"
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Apple, PANCAKE-dolphin\nwindow.  garden violin apple ", ENGLISH),
        ("1. apple 2. pancake 3.dolphin 4 window 5) garden 6violin 7 apple", ENGLISH),
        ("apple pan cake dolphinwindow garden violin apple", ENGLISH),
        ("apples pancake dolfin wind0w gardne v1olin Apple’", ENGLISH),
        (
            "Frühling fruehling FRUHLING Kürbis Schloß Löffel Apfel",
            "fruhling fruhling fruhling kurbis schloss loffel apfel",
        ),
        (
            "ecureuil éléphant eléphànt École fenetre hibou piano",
            "ecureuil elephant elephant ecole fenetre hibou piano",
        ),
        (
            "cigüeña ciguena árbol arbol otoño piano jirrafa",
            "ciguena ciguena arbol arbol otono piano jirafa",
        ),
    ],
)
def test_a_key_is_read_as_people_type_it(typed, meant):
    assert read_words(typed) == meant.split()


@pytest.mark.parametrize(
    ("typed", "said"),
    [("apple window garden", "this has 3"), ("apple " * 6 + "xylophone", "the word “xylophone”")],
)
def test_what_could_be_no_key_is_told_why(typed, said):
    with pytest.raises(NoWayIn, match=said):
        read_words(typed)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_key_in_its_owners_language_works_again_and_again_in_any_other(ada, language):
    ada.submit("/me/language", language=language)
    key = new_key(ada)
    assert set(key.split()) <= set(words_in(language))
    for device in (Person(), Person()):
        come_back(device, key)
        assert device.player == ada.player


def test_a_key_outlasts_the_sites_address_and_its_secret(ada, settings):
    key = new_key(ada)
    settings.PUBLIC_URL, settings.SECRET_KEY = "http://elsewhere.example", "another secret"
    come_back(device := Person(), key)
    assert device.player == ada.player


def test_only_its_own_device_is_shown_a_key_and_only_for_an_hour(ada, ben, clock):
    key = new_key(ada)
    come_back(ben, key)
    assert (key in text(ada.get("/account/key")), key in text(ben.get("/account/key"))) == (
        True,
        False,
    )
    clock.shift(3601)
    assert key not in text(ada.get("/account/key"))


def test_a_key_is_replaced_only_on_purpose(ada, ben, clock):
    first = new_key(ada)
    clock.shift(1)
    assert new_key(ada) == first
    second = new_key(ada, replace="")
    assert [come_back(ben, key).status_code for key in (first, second)] == [400, 200]


def test_a_new_password_ends_the_key_and_says_so_before_and_after(ada, ben):
    new = dict.fromkeys(["new_password1", "new_password2"], "four neat foundations")
    forms = {
        "/account/register": {"name": "Ada", "password": PASSWORD},
        "/account/password": {"old_password": PASSWORD, **new},
    }
    for address, fields in forms.items():
        key = new_key(ada)
        assert "ends your key" in text(ada.get(address))
        assert "Your key no longer works" in text(ada.submit(address, **fields))
        assert come_back(ben, key).status_code == 400


def test_an_accounts_key_works_unless_the_operator_has_switched_it_off(member, ben):
    key = new_key(member)
    come_back(ben, key)
    assert ben.player == member.player
    Account.objects.update(is_active=False)
    assert come_back(Person(), key).status_code == 400


def test_a_merged_guests_key_does_not_open_the_other_player(ada, ben):
    club = found_club(ben)
    key = new_key(ben)
    ada.submit("/account/key", decline="")
    code = new_code(ada)
    assert "The key of the guest" in text(ben.submit("/account/sign-in", code=code))
    come_back(ben, code)
    assert come_back(Person(), key).status_code == 400
    assert OFFER in text(ben.get(club.get_absolute_url()))


def test_a_key_is_dated_in_the_export_and_goes_with_its_player(ada):
    new_key(ada)
    archive = zipfile.ZipFile(io.BytesIO(ada.get("/account/export").content))
    assert json.loads(archive.read("player.json"))["key_made"].startswith("2030-03-10")
    ada.submit("/account/delete", sure="on")
    assert not Key.objects.exists()


def test_a_guest_with_a_key_keeps_themselves_and_their_club_for_years(ada, ben, clock):
    club = found_club(ada)
    keys = new_key(ada), new_key(ben)
    clock.shift(timedelta(days=800))
    prune()
    devices = Person(), Person()
    assert [come_back(*each).status_code for each in zip(devices, keys, strict=True)] == [200, 200]
    assert devices[0].get(club.get_absolute_url()).status_code == 200


@pytest.mark.parametrize("answer", [{}, {"decline": ""}])
def test_a_club_offers_a_guest_a_key_until_they_answer(ada, answer):
    page = found_club(ada).get_absolute_url()
    assert OFFER in text(ada.get(page))
    ada.submit("/account/key", **answer)
    assert OFFER not in text(ada.get(page))


def test_the_daily_offers_a_key_from_a_streak_of_three(daily):
    ada, offered = Person("Ada"), []
    for day in (9, 8, 7):
        attempt = result(ada.player, date(2030, 3, day), reached=1)
        attempt.game.move_count = attempt.game.version = 1
        attempt.game.save()
        offered.append(OFFER in text(ada.get("/daily")))
    assert offered == [False, False, True]
