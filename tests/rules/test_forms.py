"""Each form of a layout, written from many deals and from the middle of many games."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from games.rules import NotationError, UnknownCards, Visible, deal, read_record, read_visible
from games.rules.layouts import format_columns
from tests.fuzzing import FACTOR
from tests.golden import WINS
from tests.rules import forms
from tests.rules.forms import lines, piles, rest, rows
from tests.rules.games import random_positions
from tests.variants import FAMILY

TYPED = Path(__file__).parent / "typed"
SAMPLES = [json.loads(line) for line in (TYPED / "expected.jsonl").read_text().splitlines()]
DEALS = [deal(key, 997 * n + m) for n in range(2 * FACTOR) for m, key in enumerate(FAMILY, 1)]
WINS_UNDER_WAY = [
    step.position
    for variant, (number, moves) in WINS.items()
    for step in read_record(f"deal: {number}\nmoves: {moves}", variant).steps()[25:-12:13]
]
UNDER_WAY = [list(random_positions(n, FAMILY[n % 4], 30))[-1] for n in range(8 * FACTOR)]
POSITIONS = DEALS + UNDER_WAY + WINS_UNDER_WAY
SHAPES = forms.COLUMN_SHAPES | {f"rows {name}": w for name, w in forms.ROW_SHAPES.items()}


def read(text, like):
    return read_record(text, like.variant.key).start


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["file"])
def test_each_sample_file_is_read_as_it_was_meant(sample):
    data = (TYPED / sample["file"]).read_bytes()
    if sample.get("unknown_cards"):
        assert read_visible(data) == read_visible(sample["columns"])
        with pytest.raises(UnknownCards, match="21 face-down cards are unknown, and the solver"):
            read_record(data)
    else:
        start = read_record(data).start
        assert format_columns(start) == sample["columns"]
        assert (start.variant.key, start.home) == (sample["variant"], sample["home"])


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_is_read_with_marks_and_a_fresh_deal_without_them(shape):
    for position in POSITIONS:
        assert (
            read(SHAPES[shape](piles(position, forms.ten)) + rest(position), position) == position
        )
    for position in DEALS:
        assert read(SHAPES[shape](piles(position, mark="{}")), position) == position


@pytest.mark.parametrize("shape", ["lines", "rows aligned left", "rows commas"])
@pytest.mark.parametrize("unknown", ["??", "XX"])
def test_unknown_cards_are_counted(shape, unknown):
    for position in POSITIONS:
        text = SHAPES[shape](piles(position, mark=unknown)) + rest(position)
        assert read_visible(text, position.variant.key) == Visible.of(position)


@pytest.mark.parametrize("spelling", forms.SPELLINGS)
def test_every_spelling_of_the_cards_is_read(spelling):
    spell = forms.SPELLINGS[spelling]
    for position in POSITIONS:
        for write in (lines(), rows("\t")):
            assert read(write(piles(position, spell)) + rest(position, spell), position) == position


@pytest.mark.parametrize("mark", ["({})", "[{}]", "{{{}}}", "*{}", "{}*", "~{}~", "-{}", "< {} >"])
def test_every_face_down_mark_is_read(mark):
    for position in POSITIONS:
        assert read(lines()(piles(position, mark=mark)) + rest(position), position) == position


@pytest.mark.parametrize("form", forms.OTHER_FORMS)
def test_other_programs_boards_and_grouped_marks_are_read(form):
    for position in POSITIONS:
        assert read(forms.OTHER_FORMS[form](position), position) == position


def test_a_fresh_deal_may_be_typed_with_its_face_up_cards_only():
    for position in DEALS:
        shown = [list(map(str, up)) for _, up in position.columns]
        where_they_lie = [[""] * n + column for n, column in enumerate(shown)]
        for text in (lines()(shown), rows(",")(shown), rows(" ", cell="{:3}")(where_they_lie)):
            assert read_visible(text, position.variant.key) == Visible.of(position)


def test_a_deal_in_rows_is_read_after_a_forum_has_squeezed_out_its_spaces():
    for position in DEALS:
        table = rows(" ")(piles(position, mark="{}")).split("\n")
        assert read("\n".join(" ".join(row.split()) for row in table), position) == position


def test_a_deal_typed_from_right_to_left_keeps_its_face_down_cards():
    for position in DEALS:
        mirrored = replace(position, columns=position.columns[::-1])
        for write in (lines(), rows("\t")):
            assert read(write(piles(mirrored, mark="{}")), position) == mirrored


def test_an_unmarked_deal_with_a_card_on_the_wrong_line_is_refused():
    chance = random.Random(0)
    for position in DEALS * 5:
        columns = piles(position, mark="{}")
        source, target = chance.sample(columns, 2)
        target.append(source.pop())
        with pytest.raises(NotationError, match=r"line \d: column \d has \d+ cards where a fresh"):
            read_record(lines()(columns))


def test_a_typo_is_blamed_on_its_own_line_wherever_it_is():
    for position in DEALS:
        for n in range(7):
            columns = piles(position)
            columns[n][-1] = columns[n][-1][0] + "Z"
            with pytest.raises(NotationError, match=f"line {n + 2}: '.Z' is not a card"):
                read_record("My game\n" + lines()(columns))


def test_seven_lines_that_could_be_rows_or_columns_are_refused_until_they_are_labelled():
    text = "KC KD KH KS QC QD QH\nQS JC JD\nJH JS\nTC\nTD\nTH\nTS"
    home = "\nhome: 9C 9D 9H 9S"
    with pytest.raises(NotationError, match="could be the columns or the rows"):
        read_record(text + home)
    table = [row.split() for row in text.split("\n")]
    assert format_columns(read_record(lines("Pile {n}: ")(table) + home).start)[:5] == "KC KD"
    as_rows = lines("Row {n}: ")([row + ["-"] * (7 - len(row)) for row in table])
    assert format_columns(read_record(as_rows + home).start)[:5] == "KC QS"
