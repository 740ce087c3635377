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
from games.rules.layouts import format_columns, format_layout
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


@pytest.mark.parametrize(
    "line",
    ["9S - 2", "9♠ => 2", "9♠-->2", "9♠\t➔\t2", "9s to 2", "9S to column 2", "9♠ nach Spalte 2"],
)
def test_a_move_is_read_as_people_say_it(line):
    assert read_record(f"deal: 743\n{line}") == read_record("deal: 743\nmoves: 9S-2")


def test_moves_may_have_bullets_and_full_stops():
    typed = read_record("deal: 743\n- A♦→home.\n* 9S-2.\n• undo!")
    assert typed == read_record("deal: 743\nmoves: AD-F 9S-2 undo")


@pytest.mark.parametrize("note", ["vor 2 Tagen gespielt", "zurück zum Anfang"])
def test_a_note_that_only_begins_like_a_move_is_a_note(note):
    assert read_record(f"deal: 743\nmoves: AD-F\n{note}") == read_record("deal: 743\nmoves: AD-F")


@pytest.mark.parametrize(
    "line", ["- undo (oops)", "- zurück (huch)", "then undo", "draw twice", "AS onto 7"]
)
@pytest.mark.parametrize("start", ["deal: 743", f"columns: {format_columns(deal('yukon', 743))}"])
def test_a_line_that_may_add_to_the_moves_is_never_passed_over(start, line):
    with pytest.raises(NotationError, match="line 3: '"):
        read_record(f"{start}\n- AD-F\n{line}")


def test_a_comment_may_tell_of_a_move():
    assert read_record("# Try AD-F first\ndeal: 743\n# or 9S-2") == read_record("deal: 743")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("9♠→2 +1", "'+1' does not say which cards went home"),
        ("2♦→Zelle +1", "'2♦→Zelle' is not a move"),
        ("1♦→fond.", "'1♦→fond.' is not a move"),
        ("draw draw drwa", "'drwa' is not a move"),
        ("AD-F... 9S-2", "'F...' is not a destination"),
        ("V♦→C1", "'V♦→C1' is not a move"),
        ("Then I played AD-F and got stuck", "'AD-F' stands in a note"),
        ("Dann habe ich leider D♠→1 gespielt und verloren", "'D♠→1' stands in a note"),
        ("I played ad-f first", "'ad-f' stands in a note"),
        ("I played 9S onto TH", "'9S onto TH' stands in a note"),
        ("variant: yukon, moves: AD-F", "'AD-F' stands in a note"),
        ("AD-F + 9S-2", "'+' is not a move"),
        ("DS-1", "'DS' is not a card"),
        ("A♦ home", "'A♦' is not a move"),
        ("9♠ > 2", "'9♠' is not a move"),
        ("1. A♦→home", "'1.' is not a move"),
        ("AD to F, then 9S to 2", "'then' is not a move"),
        ("AD-F was all that I played", "'was' is not a move"),
    ],
)
def test_a_move_after_a_deals_number_is_never_passed_over(line, named):
    with pytest.raises(NotationError, match=re.escape(f"line 2: {named}")):
        read_record(f"deal: 743\n{line}")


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
