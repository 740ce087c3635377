"""Putting an input's parts together, and saying how they were read."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from games.rules.deals import deal, parse_deal_number
from games.rules.errors import NotationError, UnknownCards
from games.rules.reading.decoding import SEPARATORS, Line, decode_lines
from games.rules.reading.json_lines import from_json
from games.rules.reading.positions import Layout, layout_of
from games.rules.reading.sections import STOCK_KEYS, Sections, sections_of
from games.rules.reading.titles import deal_in, named_variant, variant_in, with_its_draw
from games.rules.records import Record
from games.rules.variants import Variant, find_variant
from games.rules.visible import Visible
from games.words import gettext, ngettext

T = TypeVar("T")


def read_record(data: str | bytes, variant: str = "yukon") -> Record:
    """Read `data`, taking it as a game of `variant` unless it names its own.

    Raises `NotationError` with the line at fault. The moves are read but not played.
    """
    record, unknown = _read(data, variant)
    if unknown:
        raise UnknownCards(
            ngettext(
                "{count} face-down card is unknown, and the solver needs every card; name each "
                "like <9C>, or ask the coach",
                "{count} face-down cards are unknown, and the solver needs every card; name each "
                "like <9C>, or ask the coach",
                unknown,
            )
        )
    return record


def read_visible(data: str | bytes, variant: str = "yukon") -> Visible:
    """What a player sees where `data` ends. Its face-down cards may be `??`, or left out."""
    record, unknown = _read(data, variant)
    if unknown and record.entries:
        raise Line("", record.lines[0]).error(
            gettext("moves cannot be played over unknown cards; type the table as it lies now")
        )
    return replace(Visible.of(record.replay()), reading=record.reading)


def _read(data: str | bytes, variant: str) -> tuple[Record, int]:
    lines = decode_lines(data)
    found = sections_of(from_json(lines) or lines)
    notes: list[str] = []
    rules = _variant(found, variant, notes)
    (start, unknown), number = _start(rules, found, notes)
    entries, places = tuple(found.entries), tuple(found.entry_lines)
    return Record(start, number, entries, places, tuple(notes)), unknown


def _variant(found: Sections, default: str, notes: list[str]) -> Variant:
    words = found.prose + ([found.values["deal"]] if "deal" in found.values else [])
    if line := found.values.get("variant"):
        try:
            variant = _parse(find_variant, line)
        except NotationError:
            if not (among_words := named_variant(line)):
                raise
            variant = among_words
        return with_its_draw(variant, [line, *words])
    if named := variant_in(words):
        notes.append(gettext("the variant from line {line}", line=named[1].number))
    return with_its_draw(named[0] if named else find_variant(default), words, default)


def _start(rules: Variant, found: Sections, notes: list[str]) -> tuple[Layout, int | None]:
    line = found.values.get("deal")
    # "Deal:" with no number is a title.
    if found.has_layout and not (line and any(map(str.isdigit, line.text))):
        return layout_of(rules, found, notes), None
    number = _deal_number(line) if line else deal_in(found.prose)
    if number is None:
        if found.runs and any(run.tokens for run in found.runs):
            return layout_of(rules, found, notes), None
        raise NotationError(
            gettext("no game found; give a deal's number or link, or seven columns of cards")
        )
    if not line and any(character.isalpha() for each in found.prose for character in each.text):
        notes.append(gettext("the number from among the words"))
    start = deal(rules.key, number)
    if line and found.has_layout:
        typed, unknown = layout_of(rules, found, [])
        if Visible.of(typed) != Visible.of(start) if unknown else typed != start:
            raise line.error(
                gettext(
                    "the columns are not those of deal {number}; keep one or the other",
                    number=number,
                )
            )
    elif other := found.values.get("home") or found.values.get("cells"):
        raise other.error(gettext("'home' and 'cells' go with 'columns', not with a deal number"))
    elif rules.draw and (key := next(filter(found.values.get, STOCK_KEYS), None)):
        raise found.values[key].error(
            gettext("'{key}' goes with 'columns', not with a deal number", key=key)
        )
    return Layout(start), number


def _deal_number(line: Line) -> int:
    try:
        return _parse(parse_deal_number, line)
    except NotationError:
        if number := deal_in([line]):
            return number
        raise


def _parse(parser: Callable[[str], T], line: Line) -> T:
    """A value, without a remark in brackets or the quotes and cells that a spreadsheet adds."""
    try:
        return parser(line.text.partition(" (")[0].strip(SEPARATORS))
    except NotationError as error:
        raise line.error(error) from None
