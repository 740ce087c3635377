"""No input to a reader takes long, whatever it repeats.

The slowest take about a tenth of a second, and a quadratic step would take minutes, so the
allowance of CPU time is far from both.
"""

import contextlib
import time

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from games.players.names import MAX_NAME_LENGTH, BadName, clean_name, name_key
from games.rules import Card, Move, RulesError, read_record
from games.rules.deals import parse_deal_number
from games.rules.reading.decoding import MAX_BYTES
from games.rules.reading.sections import MAX_TEXT
from games.rules.variants import find_variant
from tests.fuzzing import fuzzing

ALLOWANCE = 3.0
READERS = (
    read_record,
    clean_name,
    name_key,
    Card.parse,
    Move.parse,
    parse_deal_number,
    find_variant,
)
STARTS = ["", "743", "deal: ", "deal: 1\nmoves: ", "columns: ", "home: ", "#", '{"piles": ', "x "]
PIECES = [
    *" \t\r\n,;:/|.#<>([{\"'-+*?x1A♥🂡\u0301\u0316\u0f73\ufdfa\u200b",
    *("AS ", "5C-7", "undo ", "Pile 1: ", "deal ", "yukon/", "000,", "H-2 ", "?? "),
    *("klondike ", "draw 3 ", "any card ", " · ", "plays ", "Stock: ", "on A"),
]


@fuzzing(60)
@given(
    st.sampled_from(STARTS),
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join),
    st.sampled_from([400, MAX_TEXT - 100, 60_000, MAX_BYTES - 100]),
)
@example("743", "\r", 60_000)
@example("", "x\n", 980_000)
@example("a", "\u0301\u0316", MAX_BYTES - 100)
def test_no_repeated_text_makes_a_reader_slow_or_crashes_it(start, unit, length):
    text = start + unit * (length // len(unit)) + "x"
    for read in READERS:
        began = time.process_time()
        with contextlib.suppress(RulesError, BadName):
            read(text)
        assert time.process_time() - began < ALLOWANCE, read


@pytest.mark.parametrize(("between", "pairs"), [(" ", 99_000), ("\n", 5_000)])
def test_a_very_long_record_is_read(between, pairs):
    record = read_record("deal: 1\nmoves: " + between.join(["5C-7", "undo"] * pairs))
    assert len(record.entries) == 2 * pairs


def test_an_overlong_name_has_no_real_names_key():
    assert name_key("Ada" + " " * 600) not in (name_key("Ada"), name_key("too long"))


@fuzzing(300)
@given(st.text(st.characters(exclude_categories=()), min_size=1, max_size=6), st.integers(1, 600))
def test_any_text_is_quickly_refused_as_a_name_or_cleaned_once_and_for_all(unit, repeats):
    began = time.process_time()
    for text in (unit, unit * repeats):
        name_key(text).encode()
        with contextlib.suppress(BadName):
            name = clean_name(text)
            assert (clean_name(name), len(name) <= MAX_NAME_LENGTH) == (name, True)
    assert time.process_time() - began < ALLOWANCE
