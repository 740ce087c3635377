"""Finding the words on a page that were never marked for translation."""

import html
import re
from gettext import NullTranslations

from django.utils.translation import trans_real

from games.clubs.models import Club
from games.players.models import Player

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
_NOT_PAGES = re.compile(r"^admin|\.\w+$|/record|export|healthz|deals|notifications/key")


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


def speak_pseudo(settings, monkeypatch):
    for named in (Player, Club):
        named.objects.update(name="Ж")
    # Under a code of its own, since markup is cached by language.
    settings.LANGUAGE_CODE, settings.LANGUAGES = "eo", [*settings.LANGUAGES, ("eo", "Ж")]
    monkeypatch.setitem(trans_real._translations, "eo", Pseudo())
    monkeypatch.setattr(trans_real, "_default", Pseudo())


def english_in(route, body):
    if _NOT_PAGES.search(route):
        return []
    body = _UNREAD.sub("", body)
    shown = html.unescape(" | ".join([*_SHOWN.findall(body), *re.split("<[^>]*>", body)]))
    return re.findall(r"[A-Za-z][a-z]+[ a-z]*", _THE_SAME_IN_ALL.sub("", shown))
