"""Putting an input's parts together, and saying how they were read."""

import re
from dataclasses import replace

from games.rules.deals import deal, parse_deal_number
from games.rules.errors import NotationError, UnknownCards
from games.rules.reading.decoding import COMMENTS, SEPARATORS, Line, decode_lines, from_json
from games.rules.reading.house_rules import with_its_rules
from games.rules.reading.listed import require_no_move
from games.rules.reading.positions import Layout, layout_of
from games.rules.reading.sections import STOCK_KEYS, Sections, uncommented
from games.rules.reading.titles import deal_in, require_our_numbers, variant_in
from games.rules.records import Record
from games.rules.variants import Variant, find_variant
from games.rules.visible import Visible
from games.words import gettext, ngettext


def read_record(data: str | bytes, variant: str = "yukon") -> Record:
    """Read `data`, taking it as a game of `variant` unless it names its own.

    Raises `NotationError` with the line at fault. The moves are read but not played.
    """
    record, unknown = _read(data, variant)
    if unknown:
        problem = ngettext(
            "{count} face-down card is unknown, and the solver needs every card; name each "
            "like <9C>, or ask the coach",
            "{count} face-down cards are unknown, and the solver needs every card; name each "
            "like <9C>, or ask the coach",
            unknown,
        )
        raise UnknownCards(problem)
    return record


def read_visible(data: str | bytes, variant: str = "yukon") -> Visible:
    """What a player sees where `data` ends. Its face-down cards may be `??`, or left out."""
    record, unknown = _read(data, variant)
    if unknown and record.entries:
        raise Line("", record.lines[0]).refusal(
            "moves cannot be played over unknown cards; type the table as it lies now"
        )
    return replace(Visible.of(record.replay()), reading=record.reading)


def _read(data: str | bytes, variant: str) -> tuple[Record, int]:
    found = Sections(from_json(decode_lines(data)))
    notes: list[str] = []
    number = _deal_number(found, notes)
    rules = _variant(found, variant, number, notes)
    start, unknown = _numbered(rules, number, found) if number else layout_of(rules, found, notes)
    # A layout alone may be where a note's moves have led. Otherwise they would be lost.
    for line in found.words if number or found.entries else ():
        # The sign before the deal's number begins no comment.
        whole = number and re.search(rf"(?i)#[ 0ms]*{'[^0-9]?'.join(str(number))}\b", line.text)
        if whole or not line.text.startswith(COMMENTS):
            require_no_move(line if whole else uncommented(line), after_moves=False)
    return Record(start, number, (*found.entries,), (*found.entry_lines,), (*notes,)), unknown


def _deal_number(found: Sections, notes: list[str]) -> int | None:
    """None for a layout."""
    line = found.values.get("deal")
    # "Deal:" with no number is a title.
    if found.has_layout and not (line and any(map(str.isdigit, line.text))):
        return None
    if line:
        require_our_numbers(found.prose, any_name=False)
        require_our_numbers([line], any_name=True)
        return deal_in([line]) or line.parse(parse_deal_number, _value(line))
    number = deal_in(found.prose)
    if number is None and not any(run.tokens for run in found.runs):
        problem = gettext("no game found; give a deal's number or link, or seven columns of cards")
        raise NotationError(problem)
    if number and any(character.isalpha() for each in found.prose for character in each.text):
        notes.append(gettext("the number from among the words"))
    return number


def _variant(found: Sections, default: str, number: int | None, notes: list[str]) -> Variant:
    if line := found.values.get("variant"):
        named = variant_in([line], keyed=True)
        variant = named[0] if named else line.parse(find_variant, _value(line))
        return with_its_rules(variant, found.words, "", number)
    if named := variant_in(found.words):
        notes.insert(0, gettext("the variant from line {line}", line=named[1].number))
    variant = named[0] if named else find_variant(default)
    return with_its_rules(variant, found.words, default, number)


def _numbered(rules: Variant, number: int, found: Sections) -> Layout:
    start = deal(rules.key, number)
    piles = ("home", "cells", *(STOCK_KEYS if rules.has_stock else ()))
    if found.has_layout:
        typed, unknown = layout_of(rules, found, [])
        if Visible.of(typed) != Visible.of(start) if unknown else typed != start:
            raise found.values["deal"].refusal(
                "the columns are not those of deal {number}; keep one or the other", number=number
            )
    elif key := next(filter(found.values.get, piles), None):
        pile = found.values[key]
        raise pile.refusal("'{key}' goes with 'columns', not with a deal number", key=key)
    return start, 0


def _value(line: Line) -> str:
    """Without a remark in brackets, or the quotes and cells that a spreadsheet adds."""
    return line.text.partition(" (")[0].strip(SEPARATORS)
