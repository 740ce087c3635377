"""A line of cards as tokens, each with its marks and its place on the line."""

import re
from typing import NamedTuple

from games.rules.cards import RANKS, SUIT_SIGNS, Card
from games.rules.reading.decoding import Line
from games.rules.reading.spellings import CARD_WORDS

UNKNOWN, EMPTY = "??", "-"

_SYNONYMS = {
    **dict.fromkeys(("=", "->", "=>", "→"), ":"),
    **dict.fromkeys(("?", "???", "X", "XX", "XXX", "##", "**", "\U0001f0a0"), UNKNOWN),
    **dict.fromkeys(("--", "_", "__", ".", "..", "EMPTY", "NONE", "LEER", "VIDE", "LEEG"), EMPTY),
}
_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK_OF = {
    name: rank
    for names in (_RANK_NAMES.upper().split(), RANKS, map(str, range(1, 11)))
    for rank, name in enumerate(names, 1)
}
_SIGN, _RANK = "[♣♧♦♢♥♡♠♤]", "(?:1[0-3]|[1-9A-Z])"
_TOKEN = re.compile(
    rf"""(?P<rank>{"|".join(_RANK_OF)})\ (?:of\ )?(?P<suit>club|diamond|heart|spade)s?\b
    | [*~]?(?:{_RANK}(?:{_SIGN}|\ {_SIGN}(?!\w)) | {_SIGN}\ ?{_RANK}(?!\w))[*~]?
    | [\U0001f0a0-\U0001f0df]
    | (?<![^\s,;|])\.\.?(?![^\s,;|])
    | [-=]>
    | (?P<opens>[<(\[{{]) | (?P<closes>[>)\]}}]) | (?P<cell>[\t,;|]) | [:=]
    | [^\s,;|"'`•<>()\[\]{{}}:=.]+""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_NUMBERED, _MAX_LABEL = re.compile(r"([^\W\d]*)[#_]?([0-9]{1,2})"), 5


class Token(NamedTuple):
    text: str
    word: str
    """The text in capitals with no marks or suit signs; or `UNKNOWN`, or `EMPTY`."""
    marks: frozenset[str]
    """The brackets that it stands in, and `*` for a star or the like beside it."""
    cell: int
    """How many tabs, commas, semicolons and bars come before it."""
    start: int
    middle: float
    line: Line

    @property
    def is_card(self) -> bool:
        return self.word in CARD_WORDS or self.word == UNKNOWN


class Label(NamedTuple):
    """`Pile 3:` has the name `PILE` and the number 3. Either may be absent."""

    name: str
    number: int | None


class Run(NamedTuple):
    """The tokens of one line: a column of the table, or a row of it."""

    line: Line
    label: Label | None
    tokens: list[Token]

    @property
    def cards(self) -> list[Token]:
        """All but the marks for an empty place, so a mistyped card is among them."""
        return [token for token in self.tokens if token.word != EMPTY]

    @property
    def is_cards(self) -> bool:
        """Whether it is mostly cards: a column with a typo is no title."""
        cards = self.cards
        return 2 * sum(card.is_card for card in cards) > len(cards) if cards else bool(self.tokens)


def tokenize(line: Line) -> list[Token]:
    tokens: list[Token] = []
    cell = 0
    brackets: list[str] = []
    for match in _TOKEN.finditer(line.text):
        text, start = match[0], match.start()
        if match["opens"]:
            brackets = [*brackets[-2:], text]
        elif match["closes"] and (brackets or not tokens):  # Or a `>` that quotes the line.
            del brackets[-1:]
        elif match["cell"]:
            cell += 1
        elif text != "*":  # A lone star is a list's bullet.
            word, star = _word(match)
            marks = frozenset((*brackets, *star))
            tokens.append(Token(text, word, marks, cell, start, start + len(text) / 2, line))
    return tokens


def _word(match: re.Match[str]) -> tuple[str, str]:
    if match["suit"]:
        return Card(_RANK_OF[match["rank"].upper()], match["suit"][0].upper()).glyph, ""
    word = match[0].upper().translate(SUIT_SIGNS).replace(" ", "")
    if (bare := word.strip("*~^!_-")) in CARD_WORDS:
        # Two stars are Markdown's bold.
        return bare, "*" if bare != word and "**" not in word else ""
    return _SYNONYMS.get(word, word), ""


def run_of(line: Line) -> Run:
    """The line's tokens, apart from a label such as `Pile 3`, `3.` or a bare colon."""
    tokens = tokenize(line)
    words = [token.word for token in tokens[: _MAX_LABEL + 1]]
    if not (size := _label_size(words)):
        return Run(line, None, tokens)
    text = "".join(word for word in words[:size] if word not in (EMPTY, ":", ")"))
    numbered = _NUMBERED.match(text)
    label = Label(numbered[1], int(numbered[2])) if numbered else Label(text, None)
    return Run(line, label, tokens[size:])


def _label_size(words: list[str]) -> int:
    for size, word in enumerate(words, 1):
        # Before a colon even `C2` is a label, but cards that a colon divides are not.
        if (size, word) == (2, ":") or (word in (":", ")") and CARD_WORDS.isdisjoint(words[:size])):
            return size
    for size, word in enumerate(words[:2], 1):
        if word in CARD_WORDS or word == UNKNOWN:
            break
        if _NUMBERED.fullmatch(word):
            return size
    return 0
