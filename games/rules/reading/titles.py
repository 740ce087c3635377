"""What the prose around a game says of it: its variant, and its deal's number or link."""

import difflib
import re

from games.rules.deals import parse_deal_number
from games.rules.errors import NotationError
from games.rules.reading.decoding import SEPARATORS, Line, decode_lines
from games.rules.variants import VARIANTS, Variant, find_variant
from games.words import gettext

_NAMES = {
    **VARIANTS,
    **dict.fromkeys(("russisch", "russische", "russisches", "russe"), VARIANTS["russian"]),
}
# These look like Yukon on the table, so a verdict for Yukon would be believed.
_OTHER_GAMES = ("scorpion", "spider", "moosehide", "australian patience", "wasp")
_ANY_NAME = "|".join(sorted((*_NAMES, *_OTHER_GAMES), key=len, reverse=True))
_NAME = re.compile(rf"\b(?:(not?|without|unlike|than|or) (?:\w+ )??)?({_ANY_NAME})\b")
# "Cells" is an everyday word too, so it names the variant only where a game is being named.
_OF_A_GAME = re.compile(r"^\W*cells|cells/|yukon|solitaire|variant|game|mode|type|rules|deal")
_GAME_KEY = re.compile(r"(?:game|game type|type|rules|variant|variante|spiel|jeu|spel)\W+(\w+)\W*")

_KEYS = "|".join(VARIANTS)
_ADDRESS = re.compile(r"(?<!\S)(?:[^\s/.:]*[.:][^\s/]*)?/\S*")
_DEAL_LINK = re.compile(
    rf"(?<![^\s/(])(?<!daily/)({_KEYS})/([0-9]+(?:,[0-9]{{3}})*)(?![\w%]|[-.,][0-9])"
)
# All the digits and what joins them, so that a date or a fraction is refused and not cut short.
_NUMBER = r"((?:ms ?)?[0-9]+(?:[-+ ,.:'_/e]\+?[0-9]+)*)(?!\w)"
_SIGN = r"(?:#|no\.?|nr\.?|n°|number)"
_NAMED_DEAL = re.compile(
    rf"(?:\b(?:deal|game|seed|spiel|donne|partie|spel)(?: ?{_SIGN})?[ :=,;]*#?|(?<!\w){_SIGN} ?)"
    rf"{_NUMBER}|(?:^|\b(?:{_ANY_NAME}|solitaire)[ :,;]+){_NUMBER}\W{{0,3}}$"
)
_COUNTS = {"one": 1, "two": 2, "three": 3}
_COUNT = rf"([0-9]|{'|'.join(_COUNTS)})"
_DRAWN = re.compile(
    rf",? ?\(?\b(?:(?:draw|turn)[ :=-]{{0,3}}{_COUNT}|by {_COUNT}s"
    rf"|{_COUNT}[ -]cards?(?: draw)?)\b\)?"
)
_MAX_LINES, _MAX_LENGTH = 4, 500


def named_deal(text: str, variant: str) -> tuple[Variant, int]:
    """The deal that one line names or links to, of `variant` unless it names another."""
    prose = [Line(line.text, 0) for line in decode_lines(text[: _MAX_LENGTH + 1])]
    number = deal_in(prose) or parse_deal_number(text)
    named = variant_in(prose)
    return with_its_draw(named[0] if named else find_variant(variant), prose, variant), number


def variant_in(prose: list[Line]) -> tuple[Variant, Line] | None:
    """The one variant that the prose names, and where."""
    named: dict[str, Line] = {}
    in_doubt = False
    for line in prose:
        text = _plain(line)
        # A link's host may well be called Yukon, whatever its deal is.
        words = _ADDRESS.sub(" ", text).replace("_", " ")
        mentions = [("", key) for key, _ in _DEAL_LINK.findall(text)] or _NAME.findall(words)
        if not mentions:
            _refuse_a_misspelt_name(words, line)
        for before, name in mentions:
            in_doubt |= before == "or"
            if before in ("", "or") and (name != "cells" or _OF_A_GAME.search(text)):
                named.setdefault(_NAMES[name].key if name in _NAMES else name, line)
    if len(named) > 1 and not in_doubt and not any(key.startswith("klondike") for key in named):
        # Yukon is also the name of the family, as in "Yukon Cells" or "Yukon (Russian rules)".
        named.pop("yukon", None)
    if not named:
        return None
    (name, line), *others = named.items()
    if others:
        other, there = others[0]
        raise there.error(
            gettext(
                "both {name} and {other} are named; add a line like 'variant: yukon'",
                name=name,
                other=other,
            )
        )
    return _variant(name, line), line


def with_its_draw(variant: Variant, lines: list[Line], default: str = "") -> Variant:
    """Plain "Klondike" draws as many as these lines say, or else as many as the `default`."""
    if variant.draw != 1:
        return variant
    by_draw = {each.draw: each for each in VARIANTS.values() if each.draw}
    for line in lines:
        if _DEAL_LINK.search(text := _lowered(line)):
            return variant
        if drawn := _DRAWN.search(text):
            word = next(filter(None, drawn.groups()))
            count = _COUNTS.get(word) or int(word)
            if count not in by_draw:
                raise line.error(
                    gettext("Klondike draws 1 or 3 cards here, not {number}", number=count)
                )
            return by_draw[count]
    return next((each for each in by_draw.values() if each.key == default), variant)


def named_variant(line: Line) -> Variant | None:
    """The one that a `variant` line names among other words."""
    named = variant_in([line])
    if named and named[0].draw:
        return _variant(_plain(line), line)
    # "Russian, same suit" is Russian, but "Double Yukon" is not Yukon.
    return named[0] if named and named[0].key != "yukon" else None


def _refuse_a_misspelt_name(text: str, line: Line) -> None:
    """`Game: Rusian` tries to name a variant, but `Game: Tuesday` does not."""
    keyed = _GAME_KEY.fullmatch(text[:60])
    if keyed and difflib.get_close_matches(keyed[1], VARIANTS, cutoff=0.75):
        _variant(keyed[1], line)


def _variant(name: str, line: Line) -> Variant:
    try:
        return find_variant(name)
    except NotationError as error:
        raise line.error(error) from None


def deal_in(prose: list[Line]) -> int | None:
    """The one deal that a few lines link to or name. More lines are a layout that was not read."""
    if len(prose) > _MAX_LINES:
        return None
    texts = [(_plain(line), line) for line in prose if len(line.text) <= _MAX_LENGTH]
    linked = [(n, line) for text, line in texts for _, n in _DEAL_LINK.findall(text)]
    for text, line in texts:
        if not linked and re.search(r"\bdaily\b", text):
            raise line.error(gettext("that is a daily, which has a date and no deal number"))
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
            raise line.error(
                gettext(
                    "both deal {one} and {other} are named; keep one",
                    one=numbers[0],
                    other=numbers[-1],
                )
            )
    return numbers[0] if numbers else None


def _plain(line: Line) -> str:
    """A count of cards drawn is no deal number, so `with_its_draw` alone reads that."""
    text = _lowered(line)
    return _DRAWN.sub("", text) if "klondike" in text else text


def _lowered(line: Line) -> str:
    return " ".join(line.text.strip(SEPARATORS).replace('"', "").lower().split())
