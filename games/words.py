"""Putting things into the reader's language. No Django here: the site lends it Django's.

With none lent, as in the `yukon` command, everything is English. docs/languages.md says how to
write a message.
"""

import re
from collections.abc import Iterable
from functools import cache, reduce
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

_PLACE = re.compile(r"\{(\w+)\}")


class Language(NullTranslations):
    """English, unless it is overridden."""

    def number(self, number: int) -> str:
        return f"{number:,}"


class Noun(str):
    """Such as "the Ace of clubs". It gets a capital where it begins a sentence."""


_language = Language()


def speak(language: Language) -> None:
    global _language
    _language = language


def gettext(message: str, /, **values: object) -> str:
    """Translated, with each `{name}` filled in."""
    return _filled(_language.gettext(message), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _filled(_language.pgettext(context, message), values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that goes with `count`, which also fills `{count}`."""
    return _filled(_language.ngettext(one, many, count), {"count": count, **values})


def gettext_noop(message: str) -> str:
    """Marks a constant that is given to `gettext` later."""
    return message


def in_every_language(message: str) -> list[str]:
    """Its translations, for reading back what the site has written, also where none is lent."""
    return [catalogue.gettext(message) for catalogue in _catalogues()]


@cache
def _catalogues() -> list[GNUTranslations]:
    files = sorted(Path(__file__).parent.glob("site/locale/*/LC_MESSAGES/django.mo"))
    return [GNUTranslations(BytesIO(file.read_bytes())) for file in files]


def grouped(number: int) -> str:
    """With thousands marked, and a true minus sign."""
    digits = _language.number(abs(number)) if abs(number) > 999 else str(abs(number))
    return f"−{digits}" if number < 0 else digits


def either(choices: Iterable[str]) -> str:
    # As plain text, since the list begins no sentence.
    words = map(str, choices)
    return reduce(lambda one, other: gettext("{one} or {other}", one=one, other=other), words)


def _filled(text: str, values: dict[str, object]) -> str:
    def fill(place: re.Match[str]) -> str:
        value = values[place[1]]
        if isinstance(value, Noun) and text[: place.start()][-2:] in ("", ". "):
            return value[0].upper() + value[1:]
        return grouped(value) if isinstance(value, int) else str(value)

    return _PLACE.sub(fill, text) if values else text
