"""Sorting the lines of an input into keys, moves, lines of cards, and prose."""

import difflib
import re

from games.rules.history import Entry, parse_entry
from games.rules.reading.decoding import COMMENTS, SEPARATORS, Line
from games.rules.reading.listed import BEGINS_MOVES, GOES_ON, in_notation, require_no_move
from games.rules.reading.tokens import EMPTY, Run, run_of
from games.rules.reading.vocabulary import OURS
from games.words import in_every_language

MAX_TEXT = 10_000
"""Characters that are neither moves nor comments. A layout needs about 300."""

KEYS = ("variant", "deal", "columns", "home", "cells", "moves")
STOCK_KEYS = ("stock", "waste", "seen")
"""These are everyday words too, so they are keys only before their kind of value."""
_OTHER_KEYS = {
    **dict.fromkeys(("foundation piles", "foundations", "foundation", "founds"), "home"),
    **dict.fromkeys(("home cards", "homes"), "home"),
    **dict.fromkeys(("freecells", "free cells", "fc"), "cells"),
    **dict.fromkeys(("piles", "tableau piles"), "columns"),
    "variante": "variant",
    **{
        label.lower(): key.lower()
        for key in ("Stock", "Waste", "Home", "Cells")
        for label in in_every_language(key)
    },
}
_KEYED = re.compile(rf"""(?i)({"|".join(_OTHER_KEYS)}|[a-z]{{1,20}})\b["']?\s{{0,20}}([:=]?)""")
_KEY_LEFT_OUT = re.compile(rf"\W*(?:{'|'.join(KEYS + STOCK_KEYS)}) ?:", re.IGNORECASE)
# "Pile #3" has no comment, and "//" between cards is a doubled divider.
_COMMENT = re.compile(r"[\s,;](?:#(?![#0-9])|(?<![a-zA-Z]{3}.)#[0-9]|//(?= ?[^\W\d]{3}))")
_MOVE = re.compile(r"(?i)\b(?:(?:10|[2-9ATJQK])[CDHS♣♧♦♢♥♡♠♤]-|(?:undo|redo|resign)\b)")
_SENTENCE = re.compile(r"[^\W\d]{3}[ ,!?.:]|\s[^\W\d]{3}")


class Sections:
    def __init__(self, lines: list[Line]) -> None:
        self.values: dict[str, Line] = {}
        self.runs: list[Run] = []
        """The lines of cards, and those that hold only a label."""
        self.heading: Line | None = None
        """A line that numbers the columns, above a table of rows."""
        self.prose: list[Line] = []
        self.entries: list[Entry] = []
        self.entry_lines: list[int] = []
        self._room, self._in_moves = MAX_TEXT, False
        for line in lines:
            self._add(line)
        self.has_layout = "columns" in self.values or any(run.cards for run in self.runs)
        self.words = [*filter(None, map(self.values.get, ("variant", "deal"))), *self.prose]

    def _add(self, line: Line) -> None:
        if not (text := line.text.strip(SEPARATORS)):
            return
        if text.startswith(COMMENTS) and not text.startswith("## "):
            # A comment at the top may be a heading, which can name the variant or the deal.
            if not (self.values or self.runs or _KEY_LEFT_OUT.match(text)) and len(self.prose) < 3:
                self.prose.append(Line(text[:200], line.number))
        elif self._in_moves and (_MOVE.match(text) or GOES_ON.match(text[:200])):
            self._add_moves(line)
        elif not self._add_keyed(text, line):
            self._add_other(self._counted(line))

    def _counted(self, line: Line) -> Line:
        # A sheet may pad its rows with thousands of empty cells. A few show a table's width.
        text = line.text[: len(line.text.rstrip(SEPARATORS)) + 24]
        self._room -= len(text) + 20
        if self._room < 0:
            raise line.refusal("there is too much text here for one game")
        return Line(text, line.number)

    def _add_keyed(self, text: str, line: Line) -> bool:
        if not (keyed := _KEYED.match(text)):
            return False
        name, value = keyed[1].lower(), Line(text[keyed.end() :], line.number)
        if (key := _OTHER_KEYS.get(name, name)) not in KEYS + STOCK_KEYS:
            if keyed[2] and difflib.get_close_matches(name, KEYS, cutoff=0.75):
                keys = ", ".join(KEYS)
                raise line.refusal("{text} is not a key; use {choices}", keyed[1], choices=keys)
            return False
        if key == "moves" and re.fullmatch(r"(?i)\s*(?:[0-9]+|none)", value.text[:20]):
            return True
        if key in STOCK_KEYS:  # Freecell Solver's generators put a stock between arrows.
            value = Line(re.sub("==>|<==", " ", value.text), line.number)
        if not (keyed[2] and name in (*KEYS, "freecells", "variante")) and not _fits(key, value):
            return False
        if key in self.values:
            raise line.refusal("'{key}' is given twice; one file holds one game", key=key)
        self._in_moves = key == "moves"
        if self._in_moves:
            self._add_moves(value)
        else:
            value = self._counted(uncommented(value))
        self.values[key] = value
        if key == "columns":
            self.runs += _runs(value)
        return True

    def _add_moves(self, line: Line) -> None:
        words = re.findall(rf"[^\s{SEPARATORS}]+", in_notation(uncommented(line).text))
        self.entries += [line.parse(parse_entry, word) for word in words]
        self.entry_lines += [line.number] * len(words)

    def _add_other(self, line: Line) -> None:
        bare = uncommented(line)
        runs = _runs(bare)
        whole = Run(bare, None, [token for run in runs for token in run.tokens])
        is_a_field = not whole.cards and re.search(rf"(?i)[^\W\d] *[:=]|\b(?:{OURS})\b", bare.text)
        if _numbers_the_columns(bare.text, is_cards=whole.is_cards):
            self.heading = bare
        elif whole.is_cards and not is_a_field:  # Such as "Redeals: none", or "Russian 5: -".
            self.runs += runs
        elif self._is_moves(bare.text, len(whole.tokens)):
            self._in_moves = True
            self._add_moves(bare)
        else:
            if self._in_moves or self.entries:
                require_no_move(bare, after_moves=True)
            self.prose.append(line)
            self.runs += [run for run in runs if run.label and not run.cards]

    def _is_moves(self, text: str, words: int) -> bool:
        """Moves are never passed over as prose, even with no key, or with a typo."""
        moves = _MOVE.findall(in_notation(text))
        if BEGINS_MOVES.match(text[:200]) or (2 * len(moves) >= words and "-" in "".join(moves)):
            return True
        return self._in_moves and any(map(str.isalnum, text)) and not _SENTENCE.search(text)


def uncommented(line: Line) -> Line:
    """A value without what follows `#` or `//`. Its own first `#` is a number sign."""
    comment = _COMMENT.search(line.text, len(line.text) - len(line.text.lstrip(SEPARATORS)))
    return Line(line.text[: comment.start()], line.number) if comment else line


def _fits(key: str, value: Line) -> bool:
    """Whether a key's word that could also begin a title has that key's kind of value."""
    start = uncommented(value).text.strip(SEPARATORS)[:200]
    if key == "seen":
        return bool(re.match(r"(?i)(- )?\d{1,9}(\W*(cards?|(of |/ ?)(1?\d|2[0-4])))*\W*$", start))
    if key in STOCK_KEYS and (not start or run_of(Line(start, value.number)).is_cards):
        return True
    if key == "moves":
        return bool(_MOVE.match(start) or BEGINS_MOVES.match(start))
    if key in ("variant", "deal"):
        is_one = start[:1].isdigit() if key == "deal" else start.lower()[:4] != "deal"
        return value.text[:1] in (",", ";") and is_one
    run = run_of(Line(re.sub(r"(?<=\w)-(\w)", r"\1", start.replace("/", " ")), value.number))
    if run.tokens and run.tokens[0].word == EMPTY:
        # Alone after "Columns", a dash ends a heading.
        return run.is_cards and (key != "columns" or len(run.tokens) > 1)
    return any(token.is_card or token.word[1:] == "0" for token in run.tokens[:1])


def _runs(line: Line) -> list[Run]:
    runs = (run_of(Line(part, line.number)) for part in line.text.split("/") if part.strip())
    return [run for run in runs if run.tokens or run.label]


def _numbers_the_columns(text: str, *, is_cards: bool) -> bool:
    """`C1` to `C7` could be cards, and are a heading only in that order."""
    numbered = re.findall(r"([^\W\d]?)(\d+)(\w?)", text)
    numbers, alike = [each[1] for each in numbered], len({each[::2] for each in numbered}) == 1
    return alike and (numbers if is_cards else sorted(numbers)) == list("1234567")
