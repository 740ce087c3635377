"""Display names: the one a guest is given, and what a chosen one may be."""

import random
import re
import unicodedata
from functools import cache
from itertools import product

from django.conf import settings
from django.utils import translation

from games.words import gettext, gettext_noop, pgettext

MAX_NAME_LENGTH = 24
# Room for stray spaces and loose accents. Normalising takes quadratic time, so it comes after.
_MAX_TYPED = 500

COMPUTER_LEVELS = {
    1: gettext_noop("Novice"),
    2: gettext_noop("Casual"),
    3: gettext_noop("Steady"),
    4: gettext_noop("Strong"),
    5: gettext_noop("Expert"),
}

# Persian, the Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"
# Drawn as nothing, though their categories are those of letters, symbols or unassigned codes.
_BLANKS = re.compile(
    "[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufffc\U0001d159\U000e0000-\U000e00ff"
    "\U000e01f0-\U000e0fff]"
)
# Cyrillic and Greek letters that pass for Latin ones, after case folding, and digits that do.
_LOOKALIKES = str.maketrans(
    "авеѕіјкмнорстухԁαβεζηικμνορτυχ01l", "abesijkmhopctyxdabezhikmnoptyxoii"
)


class BadName(ValueError):
    """The message says what to change."""


def friendly_name() -> str:
    return random.choice(_friendly_names(translation.get_language()))


@cache
def _friendly_names(language: str | None) -> list[str]:
    with translation.override(language):
        # Translators: single words, as many as you like. Each must agree with every animal.
        looks = pgettext(
            "guests' names",
            "Amber Bold Brisk Calm Copper Frosty Gentle Golden Hardy Lucky Merry Misty Nimble "
            "Quiet",
        )
        animals = pgettext(
            "guests' names",
            "Beaver Bison Caribou Falcon Fox Hare Heron Husky Lynx Marten Moose Otter Owl Raven",
        )
        pairs = product(looks.split(), animals.split())
        return [pgettext("guests' names", "{look} {animal}", look=a, animal=b) for a, b in pairs]


@cache
def given_names() -> frozenset[str]:
    """All that `friendly_name` gives, in any language."""
    return frozenset(name for code, _ in settings.LANGUAGES for name in _friendly_names(code))


def computer_name(level: int) -> str:
    return gettext("Computer ({level})", level=gettext(COMPUTER_LEVELS[level]))


def is_given(name: str) -> bool:
    """Whether it is probably not the player's own choice."""
    return name in given_names()


def clean_name(text: str, longest: int = MAX_NAME_LENGTH) -> str:
    """The name as it will be stored: any script, single spaces, nothing hidden."""
    if len(text) > _MAX_TYPED:
        raise _too_long(text, longest)
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    name = " ".join("".join(filter(_is_shown, spaced)).split()).strip(_JOINERS + " ")
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise BadName(gettext("A name needs at least one visible character."))
    if len(name) > longest:
        raise _too_long(name, longest)
    return name


def _too_long(name: str, longest: int) -> BadName:
    return BadName(
        gettext(
            "A name can have {most} characters, and this has {length}.",
            most=longest,
            length=len(name),
        )
    )


def name_key(name: str) -> str:
    """The same for names that differ only in case, width, spacing or invisible characters."""
    if len(name) > _MAX_TYPED:
        # Nobody has such a name, and no real name's key holds a space.
        return "too long"
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(filter(_is_inked, folded)).translate(_LOOKALIKES)


def _is_inked(character: str) -> bool:
    selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    spacing = character.isspace() or character in _JOINERS or character in "\u034f\u17b4\u17b5"
    return _is_shown(character) and not (selector or spacing)


def _is_shown(character: str) -> bool:
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs", "Co") or bool(
        _BLANKS.match(character)
    )
    return character in _JOINERS or not hidden
