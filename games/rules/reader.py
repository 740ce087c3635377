"""The one reader of what people type or save: a record, a bare layout or a deal number."""

import difflib
import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from games.rules.cards import Card
from games.rules.deals import deal, parse_deal_number
from games.rules.decoding import decode_lines
from games.rules.errors import NotationError, quoted
from games.rules.history import Entry, parse_entry
from games.rules.layouts import EMPTY_MARKS, Line, parse_layout
from games.rules.position import Column, Position
from games.rules.records import Record
from games.rules.variants import Variant, find_variant
from games.rules.visible import Visible

T = TypeVar("T")

_KEYS = ("variant", "deal", "columns", "home", "cells", "moves")
_KEYED = re.compile(r"\"?([A-Za-z]+)\s*[:=]\s*(.*)")
_COLUMN_LABEL = re.compile(r"^(?:(?:col(?:umn)?\s*)?[1-7]\s*[:.)]|:)\s*", re.IGNORECASE)
_DEALT_HEIGHTS = [1, 6, 7, 8, 9, 10, 11]


def read_record(data: str | bytes, variant: str = "yukon") -> Record:
    """Read `data`, taking it as a game of `variant` unless it names its own.

    Raises `NotationError` with the line at fault. The moves are read but not played.
    """
    lines = decode_lines(data)
    if len(lines) == 1 and re.fullmatch(r"[#\d\s,.'’_]+", lines[0].text):
        fields = {"deal": lines}
    else:
        fields = _fields(lines)
    if "variant" in fields:
        rules = _parse(find_variant, _value(fields["variant"]))
    else:
        rules = find_variant(variant)
    start, number = _start(rules, fields)
    entries = [(entry, line.number) for line in fields.get("moves", ()) for entry in _entries(line)]
    return Record(start, number, tuple(e for e, _ in entries), tuple(n for _, n in entries))


def _fields(lines: list[Line]) -> dict[str, list[Line]]:
    """The lines under each key. Lines of cards need no `columns:` before them."""
    fields: dict[str, list[Line]] = {}
    key = None
    for line in lines:
        if line.text.startswith(("#", "```")):
            continue
        keyed = _KEYED.fullmatch(line.text)
        if keyed and keyed[1].lower() in _KEYS:
            key = keyed[1].lower()
            if key in fields:
                raise line.error(f"'{key}' is given twice; one file holds one game")
            fields[key] = [Line(keyed[2], line.number)]
        elif keyed and (fields or difflib.get_close_matches(keyed[1].lower(), _KEYS, cutoff=0.75)):
            raise line.error(f"{quoted(keyed[1])} is not a key; use {', '.join(_KEYS)}")
        elif key == "moves":
            fields["moves"].append(line)
        elif _is_column(line):
            fields.setdefault("columns", []).append(line)
        elif fields:
            raise line.error(f"{quoted(line.text)} is neither 'key: value' nor a column of cards")
        # Anything else comes before the game, and is its title.
    return fields


def _is_column(line: Line) -> bool:
    """Whether at least half of the line is cards: a column with a typo is no title."""
    words = Line(_COLUMN_LABEL.sub("", line.text).replace("/", " "), line.number).words()
    others = [word for word in words if word not in EMPTY_MARKS]
    return bool(words) and 2 * sum(map(_is_card, others)) >= len(others)


def _is_card(word: str) -> bool:
    try:
        Card.parse(word.strip("<>"))
    except NotationError:
        return False
    return True


def _start(rules: Variant, fields: dict[str, list[Line]]) -> tuple[Position, int | None]:
    if "deal" not in fields:
        if "columns" not in fields:
            raise NotationError("no game found; give 'deal: NUMBER' or seven columns of cards")
        return _layout(rules, fields), None
    line = _value(fields["deal"])
    number = _parse(parse_deal_number, line)
    start = deal(rules.key, number)
    if "columns" in fields:
        if _layout(rules, fields) != start:
            raise line.error(f"the columns are not those of deal {number}; keep one or the other")
    elif "home" in fields or "cells" in fields:
        raise line.error("'home' and 'cells' go with 'columns', not with a deal number")
    return start, number


def _layout(rules: Variant, fields: dict[str, list[Line]]) -> Position:
    parts = [
        Line(_COLUMN_LABEL.sub("", text.strip()), line.number)
        for line in fields["columns"]
        for text in line.text.split("/")
    ]
    columns = [part for part in parts if part.words()]
    if not columns:
        raise parts[0].error("no cards follow 'columns'")
    home, cells = (fields[key][0] if key in fields else None for key in ("home", "cells"))
    position = parse_layout(rules, columns, home, cells)
    if [len(column.up) for column in position.columns] != _DEALT_HEIGHTS:
        return position
    # A whole deal typed without < >: the dealing itself says which cards are face down.
    dealt = (Column(up[:n], up[n:]) for n, (_, up) in enumerate(position.columns))
    return replace(position, columns=tuple(dealt))


def _entries(line: Line) -> list[Entry]:
    return [_parse(parse_entry, Line(word, line.number)) for word in line.words()]


def _value(lines: list[Line]) -> Line:
    """A one-line value, without the quotes and empty cells that a spreadsheet adds."""
    return Line(lines[0].text.strip(" \t,;\"'“”‘’"), lines[0].number)


def _parse(parser: Callable[[str], T], line: Line) -> T:
    try:
        return parser(line.text)
    except NotationError as error:
        raise line.error(error) from None


def read_visible(data: str | bytes, variant: str = "yukon") -> Visible:
    """What a player sees where `data` ends."""
    return Visible.of(read_record(data, variant).replay())
