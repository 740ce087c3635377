"""Every word that a player reads goes through a catalogue."""

import html
import re
from gettext import NullTranslations

import pytest
from django.utils.translation import trans_real

from games.players.models import Player
from tests.languages.unmarked import in_python, in_script, in_template
from tests.reference import ROOT
from tests.site.test_access import World, expectations

# For the operator, the command line and other programs.
_NOT_FOR_PLAYERS = re.compile(
    r"migrations/|admin.py|/admin/|/solver/|training.py|data_policy.py"
    r"|coach/(puzzles|reviewing|styles|weights)|reading/vocabulary.py"
)
_TAG_OR_PLACE = re.compile(r"(<[^>]*>|\{\w+\}|%\(\w+\)[sd]|&\w+;)")
_SHOWN = re.compile(r'\b(?:aria-label|alt|title|placeholder|data-say|data-news)="([^"]*)"')
_UNREAD = re.compile(
    r"<(script|kbd|code|pre|bdi|textarea|option value=.\w+. lang)\b.*?</\w+>", re.S
)
# The site's name, addresses, notation, and the fields and keys that programs send.
_THE_SAME_IN_ALL = re.compile(
    r"Yukon|http\S+|\b(undo|redo|resign|draw|Esc|Shift|yukon|russian|cells|alaska|klondike)"
    r"|'\w+'|(?:\b\w+, )+\w+"
)


@pytest.mark.parametrize(
    ("folder", "pattern", "find"),
    [
        ("games", "*.py", in_python),
        ("templates", "*.html", in_template),
        ("templates", "*.txt", in_template),
        ("static/js", "*.js", in_script),
    ],
)
def test_the_source_has_no_unmarked_words(folder, pattern, find):
    paths = [p for p in (ROOT / folder).rglob(pattern) if not _NOT_FOR_PLAYERS.search(p.as_posix())]
    found = {path.name: find(path.read_text(encoding="utf-8")) for path in paths}
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (in_python, 'messages.info(request, f"You have left {club}.")'),
        (in_python, 'raise line.error("no cards follow")'),
        (in_template, "{% if won %}<b>Well done</b>{% endif %}"),
        (in_template, '<a aria-label="Close"></a>'),
        (in_template, '{% include "x" with note="A link." %}'),
        (in_script, 'notify("Saved.");'),
        (in_script, "notify(`${count} moves are waiting`);"),
    ],
)
def test_the_search_finds_unmarked_words(find, source):
    assert find(source)


class Pseudo(NullTranslations):
    """A language without Latin letters, so that any that are left on a page were never marked."""

    def gettext(self, message):
        if "\x04" in message:
            message = message.partition("\x04")[2]
        parts = _TAG_OR_PLACE.split(message)
        parts[::2] = (re.sub("[A-Za-z]", "ж", part) for part in parts[::2])
        return "".join(parts)

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def to_language(self):
        return "eo"

    language = to_language


def test_no_page_partial_or_frame_shows_english_in_a_pseudo_language(
    daily, clock, settings, monkeypatch
):
    world = World(daily, clock)
    Player.objects.update(name="Ж")
    world.club.__class__.objects.update(name="Ж")
    # Under a code of its own, since markup is cached by language.
    settings.LANGUAGE_CODE, settings.LANGUAGES = "eo", [*settings.LANGUAGES, ("eo", "Ж")]
    monkeypatch.setitem(trans_real._translations, "eo", Pseudo())
    monkeypatch.setattr(trans_real, "_default", Pseudo())
    english = {}
    for method, route, kind in expectations():
        if re.search(r"^admin|\.\w+$|/record|export|healthz|deals|notifications/key", route):
            continue
        for person in (world.owner, world.stranger):
            body = world.reply(method, world.path(route, kind), person)[1].partition("\0")[0]
            body = _UNREAD.sub("", body)
            shown = html.unescape(" | ".join([*_SHOWN.findall(body), *re.split("<[^>]*>", body)]))
            for words in re.findall(r"[A-Za-z][a-z]+[ a-z]*", _THE_SAME_IN_ALL.sub("", shown)):
                english[words] = route
    assert english == {}
