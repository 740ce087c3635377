"""What the prose around a game says of it: its variant, and its deal's number or link."""

import difflib
import re

from games.rules.deals import parse_deal_number
from games.rules.errors import NotationError, quoted
from games.rules.reading.decoding import SEPARATORS, Line, decode_lines
from games.rules.variants import VARIANTS, Variant, find_variant

_NAMES = {
    **{variant.name.lower(): variant for variant in VARIANTS.values()},
    **dict.fromkeys(("yukon with cells", "yukon with two cells"), VARIANTS["cells"]),
    **dict.fromkeys(("russisch", "russische", "russisches", "russe"), VARIANTS["russian"]),
}
# These look like Yukon on the table, so a verdict for Yukon would be believed.
_OTHER_GAMES = ("klondike", "scorpion", "spider", "moosehide", "australian patience", "wasp")
_ANY_NAME = "|".join(sorted((*_NAMES, *_OTHER_GAMES), key=len, reverse=True))
_NAME = re.compile(rf"\b(?:{_ANY_NAME}|^cells(?= \W?\d| deal|$))\b")
_GAME_KEY = re.compile(r"(?:game|game type|type|rules|variant|variante|spiel|jeu|spel)\W+(\w+)\W*")

_KEYS = "|".join(VARIANTS)
_ADDRESS = re.compile(r"(?<!\S)\S*/\S*")
_DEAL_LINK = re.compile(
    rf"(?<![^\s/(])(?<!daily/)({_KEYS})/([0-9]+(?:,[0-9]{{3}})*)(?![\w%]|[-.,][0-9])"
)
# All the digits and what joins them, so that a date or a fraction is refused and not cut short.
_NUMBER = r"((?:ms ?)?[0-9]+(?:[-+ ,.:'_/e]\+?[0-9]+)*)(?!\w)"
_SIGN = r"(?:#|no\.?|nr\.?|n°|number)"
_NAMED_DEAL = re.compile(
    rf"(?:\b(?:deal|game|seed|spiel|donne|partie|spel)(?: ?{_SIGN})?[ :=,;]*#?|(?<!\w){_SIGN} ?)"
    rf"{_NUMBER}|(?:^|\b(?:{_ANY_NAME}|cells|solitaire)[ :,;]+){_NUMBER}\W{{0,3}}$"
)
_MAX_LINES, _MAX_LENGTH = 4, 500


def named_deal(text: str, variant: str) -> tuple[Variant, int]:
    """The deal that one line names or links to, of `variant` unless it names another."""
    prose = [Line(line.text, 0) for line in decode_lines(text[: _MAX_LENGTH + 1])]
    number = deal_in(prose) or parse_deal_number(text)
    named = variant_in(prose)
    return named[0] if named else find_variant(variant), number


def variant_in(prose: list[Line]) -> tuple[Variant, Line] | None:
    """The one variant that the prose names, and where."""
    named: dict[str, Line] = {}
    for line in prose:
        text = _plain(line)
        links = [VARIANTS[key].name.lower() for key, _ in _DEAL_LINK.findall(text)]
        # A link's host may well be called Yukon, whatever its deal is.
        words = _ADDRESS.sub(" ", text).replace("-", " ").replace("_", " ").strip("# ")
        for name in links or _NAME.findall(words) or _after_a_key(words, line):
            name = "yukon cells" if name == "cells" else name
            named.setdefault(_NAMES[name].name if name in _NAMES else name.title(), line)
    if not named:
        return None
    (name, line), *others = named.items()
    if others:
        raise others[0][1].error(
            f"both {name} and {others[0][0]} are named; add a line like 'variant: yukon'"
        )
    if name.lower() not in _NAMES:
        raise line.error(f"{name} is not a variant; choose from {', '.join(VARIANTS)}")
    return _NAMES[name.lower()], line


def _after_a_key(text: str, line: Line) -> list[str]:
    """`Game: cells` names a variant and `Game: Rusian` tries to, but `Game: Tuesday` does not."""
    keyed = _GAME_KEY.fullmatch(text[:60])
    if not keyed or not difflib.get_close_matches(keyed[1], VARIANTS, cutoff=0.75):
        return []
    if keyed[1] not in VARIANTS:
        raise line.error(f"{quoted(keyed[1])} is not a variant; choose from {', '.join(VARIANTS)}")
    return [keyed[1]]


def deal_in(prose: list[Line]) -> int | None:
    """The one deal that a few lines link to or name. More lines are a layout that was not read."""
    if len(prose) > _MAX_LINES:
        return None
    texts = [(_plain(line), line) for line in prose if len(line.text) <= _MAX_LENGTH]
    linked = [(n, line) for text, line in texts for _, n in _DEAL_LINK.findall(text)]
    for text, line in texts:
        if not linked and re.search(r"\bdaily\b", text):
            raise line.error("that is a daily, which has a date and no deal number")
    named = linked or [
        (after_a_word or alone, line)
        for text, line in texts
        for after_a_word, alone in _NAMED_DEAL.findall(_ADDRESS.sub(" ", text))
    ]
    numbers: list[int] = []
    for text, line in named:
        try:
            numbers.append(parse_deal_number(text))
        except NotationError as error:
            raise line.error(error) from None
        if numbers[-1] != numbers[0]:
            raise line.error(f"both deal {numbers[0]:,} and {numbers[-1]:,} are named; keep one")
    return numbers[0] if numbers else None


def _plain(line: Line) -> str:
    return " ".join(line.text.strip(SEPARATORS).replace('"', "").lower().split())
