"""What the site writes, in any of its languages, is read back as the game that it is about."""

import contextlib
import html
import re
from gettext import GNUTranslations

import pytest
from django.conf import settings
from django.utils import translation
from django.utils.html import strip_tags

from games.rules import NotationError, Record, deal, read_record
from games.rules.layouts import format_layout
from games.rules.reading.titles import named_deal
from games.rules.variants import VARIANTS
from games.site.languages import court_letters
from games.site.templatetags.yukon import entry
from games.words import gettext, grouped
from tests.reference import ROOT

LANGUAGES = [code for code, _ in settings.LANGUAGES]
NUMBERS = (3, 41_038, 10**20 - 1)


def titles(variant, number):
    title, detail = variant.title, gettext("Deal {number}", number=number)
    plays = translation.gettext("%(name)s plays %(game)s") % {"name": "Alaska Jo", "game": title}
    yield from (f"{title} · {detail}", f"{plays} · {detail}")
    for page in ("Solver", "Coach", "A way to win"):
        yield f"{gettext(page)} · {title} · {detail}"
    for proof in (
        "winnable",
        "winnable, easy",
        "winnable, medium",
        "winnable, hard",
        "plain shuffle",
    ):
        yield f"{title} {detail} · {gettext(proof)}"
    yield f"{title} · {gettext('Deal {number} · from a later position', number=number)}"
    yield f"{title} · {detail} https://yukon.example/{variant.key}/{number}"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_deals_titles_and_captions_read_back_whatever_variant_is_chosen(language, variant):
    with translation.override(language):
        for number in NUMBERS:
            record = Record(deal(variant.key, number), number)
            for title in titles(variant, number):
                assert read_record(title, "klondike3") == record, title
                assert named_deal(title, "russian") == (variant, number), title
            named = gettext("{variant} deal {number}", variant=variant.title, number=number)
            for text in (named, record.reading):
                assert read_record(text) == record, text
        for title in (
            variant.title,
            f"{variant.title} · {gettext('Your own layout')}",
            gettext("Daily {variant}", variant=variant.title),
            gettext("{variant} race", variant=variant.title),
        ):
            assert read_record(f"{title}\n{format_layout(record.start)}").start == record.start


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("between", [" ", "\n", ", "])
@pytest.mark.parametrize("key", ["", "moves: "])
def test_moves_as_a_replay_lists_them_read_back(language, between, key):
    moves = "draw TD-F JC-1 undo redo QS-F KH-7 draw resign"
    with translation.override(language):
        listed = between.join(entry(each, court_letters()) for each in moves.split())
    # A tablet's keyboard types capitals there.
    for typed in (listed, listed.upper(), listed.lower(), listed.replace("→", " -> ")):
        assert read_record(f"deal: 743\n{key}{typed}") == read_record(f"deal: 743\nmoves: {moves}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_tables_page_is_titled_in_words_that_read_back(ada, language):
    ada.post("/me/language", language=language)
    ada.arrange_deal("/klondike3/41038")
    ada.play("draw")
    page = ada.get(ada.address).text
    for place in ("<title>(.*?)<", 'og:title" content="(.*?)"', '"caption">(.*?)</h1>'):
        text = html.unescape(re.sub("<[^>]*>", "", re.search(place, page, re.S)[1]))
        assert read_record(text).start == deal("klondike3", 41_038), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_of_the_site_is_taken_for_a_game_that_it_does_not_name(language):
    with (ROOT / "games/site/locale/de/LC_MESSAGES/django.mo").open("rb") as file:
        keys = [key for key in GNUTranslations(file)._catalog if key]
    misread = []
    with translation.override(language):
        values = {"variant": VARIANTS["klondike3"].title, "number": grouped(41_038), "name": "Ada"}
        for key in keys:
            message = strip_tags(translation.gettext(key if isinstance(key, str) else key[0]))
            text = re.sub(
                r"\{(\w+)\}|%\((\w+)\)s", lambda gap: values.get(gap[1] or gap[2], "12"), message
            )
            # A bare number is a deal, and so is the link that a message gives as an example.
            if not re.search(r"[^\W\d]{3}", text):
                continue
            with contextlib.suppress(NotationError):
                record = read_record(text)
                variant = "klondike3" if "variant}" in message else record.start.variant.key
                if record != Record(deal(variant, 41_038), 41_038):
                    misread.append(text)
    assert misread == []
