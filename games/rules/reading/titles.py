"""What the prose around a game says of it: its variant, and its deal's number or link.

Prose cannot all be understood. But a word that stands where it could change the game must be: one
beside a variant's name, one that states a rule, or a name beside a deal's number.
"""

import difflib
import re

from games.rules.deals import parse_deal_number
from games.rules.reading.decoding import COMMENTS, Line, decode_lines
from games.rules.reading.house_rules import with_its_rules, without_rules
from games.rules.reading.vocabulary import KNOWN, OTHER_GAMES, OTHER_PROGRAMS, OURS, in_english
from games.rules.variants import VARIANTS, Variant, find_variant
from games.words import gettext_noop

_WORD = r"[^\W\d_]+"
_NAME = re.compile(rf"\b(?:(not?|without|unlike|than|or) (?:\w+ )??)?({OURS}|{OTHER_GAMES})\b")
# "Cells" is an everyday word too, so it names the variant only where a game is being named.
_OF_A_GAME = re.compile(r"^\W*cells|yukon|solitaire|variant|game|mode|type|rules|deal")
_PLAIN_NAMES = [key for key in VARIANTS if key != "cells"]
_GAME = rf"(?:{'|'.join(_PLAIN_NAMES)}|yukon cells|solitaire|solitär|solitario)"
_BESIDE_A_NAME = re.compile(rf"(?i)\b(?=(({_WORD})[ -]{_GAME}|{_GAME}[ -]({_WORD}))\b)")
_GAME_KEY = re.compile(r"(?:game|game type|type|rules|variante?|spiel|jeu|juego) ?[:=,;]\W*(\w+)")

_ADDRESS = re.compile(r"(?<!\S)(?:[^\s/.:]*[.:][^\s/]*)?/\S*")
_DEAL_LINK = re.compile(
    rf"(?<![^\s/(])(?<!daily/)({'|'.join(VARIANTS)})/([0-9]+(?:,[0-9]{{3}})*)(?![\w%]|[-.,][0-9])"
)
# All the digits and what joins them, so that a date or a fraction is refused and not cut short.
_NUMBER = r"((?:ms ?)?[0-9]++(?:[-+ ,.:'_/e]\+?[0-9]++)*+)(?!\w| cards| of [0-9])"
_SIGN, _DEAL_WORD = r"(?:#|no\.?|nr\.?|n°|number)", "(?:deal|game|seed|spiel|partie|partida|spel)"
_NAMED_DEAL = re.compile(
    rf"(?:\b{_DEAL_WORD}(?: ?{_SIGN})?[ :=,;]*#?|(?<!\w){_SIGN} ?)"
    rf"{_NUMBER}|(?:^|\b(?:{OURS}|{OTHER_GAMES}|solitaire)[ :,;()]+){_NUMBER}\W{{0,3}}$"
)
# Where a site's name would stand: after "on", before "game" or ".com", or anywhere in capitals.
_WHOSE = re.compile(
    rf"\b(?:(?:on|from|at|in|via|auf|bei|von|sur|en) (?:the |my )?({_WORD})"
    rf"|({_WORD})(?= {_DEAL_WORD}|\.[a-z]{{2}})|(?![AJQKT][CDHS]\b)([a-z]?[A-Z]{_WORD}))\b"
)
_MAX_LINES, _MAX_LENGTH = 4, 500


def named_deal(text: str, variant: str) -> tuple[Variant, int]:
    """The deal that one line names or links to, of `variant` unless it names another."""
    prose = [Line(line.text, 0) for line in decode_lines(text[: _MAX_LENGTH + 1])]
    number = deal_in(prose) or parse_deal_number(text)
    rules, _ = variant_in(prose) or (find_variant(variant), None)
    return with_its_rules(rules, prose, variant, number), number


def variant_in(prose: list[Line], *, keyed: bool = False) -> tuple[Variant, Line] | None:
    """The one variant that the prose names, and where. A `keyed` line is a `variant` line."""
    named: dict[str, Line] = {}
    in_doubt = False
    for line in prose:
        text = in_english(line)
        # A link's host may well be called Yukon, whatever its deal is.
        if linked := _DEAL_LINK.findall(text.lower()):
            named |= {key: line for key, _ in linked}
            continue
        text = OTHER_PROGRAMS.sub(",", _ADDRESS.sub(" ", text)).replace("_", " ")
        _refuse_a_strange_name(without_rules(text), line, keyed=keyed)
        for before, name in _NAME.findall(text.lower()):
            in_doubt |= before == "or"
            if before in ("", "or") and (name != "cells" or _OF_A_GAME.search(text.lower())):
                named.setdefault(line.parse(find_variant, name).key, line)
    if "klondike3" in named:
        named.pop("klondike", None)
    if len(named) > 1 and not in_doubt and not any(VARIANTS[key].is_klondike for key in named):
        # Yukon is also the name of the family, as in "Yukon (Russian rules)".
        named.pop("yukon", None)
    if len(named) > 1:
        (name, _), (other, line), *_ = named.items()
        both = gettext_noop("both {name} and {other} are named; add a line like 'variant: yukon'")
        raise line.refusal(both, name=name, other=other)
    return next(((VARIANTS[key], line) for key, line in named.items()), None)


def _refuse_a_strange_name(text: str, line: Line, *, keyed: bool) -> None:
    """Such as "Double Yukon", "Game: Baker" or "Klondyke", but not "Yukon drives me mad"."""
    for phrase, before, after in _BESIDE_A_NAME.findall(text):
        word = before or after
        if word.lower() not in KNOWN and (keyed or not word.islower() or phrase.islower()):
            line.parse(find_variant, phrase)
    keyed_word = _GAME_KEY.match(text.lower().lstrip("#/ "))
    for word in re.findall(_WORD, text.lower()):
        misspelt = difflib.get_close_matches(word, _PLAIN_NAMES, cutoff=0.8)
        if word not in KNOWN and (misspelt or (keyed_word and keyed_word[1] == word)):
            line.parse(find_variant, word)


def deal_in(prose: list[Line]) -> int | None:
    """The one deal that a few lines link to or name. More lines are a layout that was not read."""
    if sum(not line.text.startswith(COMMENTS) for line in prose) > _MAX_LINES:
        return None
    texts = [(in_english(line).lower(), line) for line in prose if len(line.text) <= _MAX_LENGTH]
    linked = [(number, line) for text, line in texts for _, number in _DEAL_LINK.findall(text)]
    named = []
    for text, line in [] if linked else texts:
        if re.search(r"\bdaily\b", text):
            raise line.refusal("that is a daily, which has a date and no deal number")
        found = _NAMED_DEAL.findall(without_rules(_ADDRESS.sub(" ", text)))
        named += [(after_a_word or alone, line) for after_a_word, alone in found]
    numbers = {line.parse(parse_deal_number, text): line for text, line in linked or named}
    if len(numbers) > 1:
        (one, _), (other, line), *_ = numbers.items()
        raise line.refusal("both deal {one} and {other} are named; keep one", one=one, other=other)
    require_our_numbers(prose if numbers else [], any_name=not linked)
    return next(iter(numbers), None)


def require_our_numbers(prose: list[Line], *, any_name: bool) -> None:
    """Other programs number deals too. With `any_name`, every unknown name may be one of them."""
    for line in prose:
        found = _WHOSE.findall(without_rules(in_english(line))) if any_name else []
        strange = [name for name in map("".join, found) if name.lower() not in KNOWN]
        if names := OTHER_PROGRAMS.findall(line.text) or strange:
            raise line.refusal(
                "{text} may number its deals differently; type the cards, or for a deal of this "
                "site give only its variant and number",
                text=" ".join(names),
            )
