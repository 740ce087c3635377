"""Which language a visitor gets, and that it reaches all that they read."""

import pytest
from django.core import mail
from django.utils import translation
from django.utils.timezone import localdate

from games import coach
from games.play.publishing import reworded
from games.players.models import Account
from games.players.names import is_given
from games.rules import Move, Visible, deal
from games.site.dates import with_weekday
from games.site.languages import court_letters
from games.site.templatetags.yukon import entries
from games.words import grouped, ngettext
from tests.people import Person, attribute, notice, text


def speaking(person, languages):
    person.client.defaults["HTTP_ACCEPT_LANGUAGE"] = languages
    return person


def language_of(person):
    return attribute(person.get("/rules"), "lang")[0]


@pytest.mark.parametrize(
    ("header", "language"), [("de-AT,en;q=0.5", "de"), ("nl,fr;q=0.8", "fr"), ("ja", "en")]
)
def test_the_browser_chooses(ada, header, language):
    assert language_of(speaking(ada, header)) == language


def test_a_preference_overrules_the_browser_on_every_device_until_it_is_taken_back(ada, ben):
    speaking(ada, "de").register("Ada").submit("/me/language", language="es")
    assert (language_of(ada), language_of(ben.sign_in("Ada"))) == ("es", "es")
    ada.submit("/me/language", language="")
    assert language_of(ada) == "de"


def test_a_reply_to_a_move_is_in_the_language_that_its_page_asks_for(ada):
    ada.submit("/me/language", language="es")
    speaking(ada, "fr").open("/yukon/743")
    assert notice(ada.send("KD-F")).startswith("Dégagez d’abord le roi de carreau")
    assert "As de carreau" in attribute(ada.play("AD-F"), "aria-label")


def test_a_frame_can_be_made_again_in_a_spectators_language(ada, published):
    ada.open("/klondike3/1")
    english = ada.play("draw").text
    update = next(update for _, update in published if update.html)
    assert (update.language, reworded(update.source)) == ("en", english)
    with translation.override("de"):
        assert 'aria-label="Karo-4"' in reworded(update.source)


@pytest.mark.parametrize(
    ("language", "number", "day", "none"),
    [
        ("de", "1.234.567", "Sonntag, 10. März", "0 Minuten"),
        ("fr", "1\u00a0234\u00a0567", "dimanche 10 mars", "0 minute"),
        ("es", "1\u00a0234\u00a0567", "domingo, 10 de marzo", "0 minutos"),
    ],
)
def test_numbers_dates_and_plurals_are_the_languages_own(clock, language, number, day, none):
    with translation.override(language):
        assert (grouped(1_234_567), with_weekday(localdate())) == (number, day)
        assert ngettext("{count} minute", "{count} minutes", 0).replace("\u00a0", " ") == none


def test_a_hint_names_its_cards_in_the_language_with_a_capital_only_to_begin_a_sentence():
    with translation.override("fr"):
        hint = coach.explain(Visible.of(deal("yukon", 743)), [Move.parse("9S-2")])
    assert "le 9 de pique sur le 10 de" in hint


def test_the_cards_have_the_languages_letters_unless_the_player_wants_the_english(ada):
    page = speaking(ada, "de").get("/yukon/743").text
    assert '<use id="nJ" href="#lB"/>' in page
    ada.post("/me/preferences", english_letters="on")
    assert '<use id="nJ" href="#lJ"/>' in ada.get("/yukon/743").text


@pytest.mark.parametrize(("chosen", "listed"), [({}, "D♥"), ({"english_letters": "on"}, "Q♥")])
def test_a_replay_lists_its_moves_in_the_letters_of_its_cards(ada, chosen, listed):
    speaking(ada, "de").post("/me/preferences", **chosen)
    ada.open_layout("KS / QH / KH / - / - / - / -\nhome: KC KD JH QS")
    ada.play("QH-1 resign")
    assert f"{listed}\ufe0e→1" in text(ada.get(ada.address))


def test_mail_is_in_the_language_of_whoever_asks(db, settings):
    settings.SENDS_MAIL = True
    Account.objects.create_user("Ada", "ada@example.org", "seven tall columns")
    page = speaking(Person(), "de").submit("/account/reset", email="ada@example.org")
    assert "Passwort" in mail.outbox[0].subject
    assert "ignore" not in mail.outbox[0].body + text(page)


def test_a_guest_is_given_a_name_in_their_language_and_is_still_asked_for_their_own(ada):
    ada.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    ada.submit("/race")
    assert ada.player.name.split()[0].endswith("er")
    assert (is_given(ada.player.name), is_given("Gentle Otter"), is_given("Ada")) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("language", "shown"),
    [("en", "Q♣→5 10♥→home +1 J♦→cell"), ("de", "D♣→5 10♥→Ablage +1 B♦→Zelle")],
)
def test_moves_are_shown_as_the_cards_are_printed(language, shown):
    with translation.override(language):
        assert entries("QC-5 TH-F+AS-F JD-C1", court_letters()).replace("\ufe0e", "") == shown
