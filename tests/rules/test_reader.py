import contextlib
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules import (
    IllegalMove,
    NotationError,
    Record,
    RulesError,
    deal,
    read_record,
    read_visible,
)
from games.rules.layouts import format_columns
from tests.fuzzing import fuzzing

DEAL = deal("yukon", 1)
LINES = format_columns(DEAL).replace(" / ", "\n")
ROWS = LINES.split("\n")
SAMPLES = [path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*/*.txt"))]
RECORD = "variant: yukon\ndeal: 1\nmoves: 5C-7 AS-7 undo\n"

LAYOUTS = {
    "one column a line": LINES,
    "lower case": LINES.lower(),
    "tens as 10": LINES.replace("T", "10"),
    "suit signs": LINES.replace("H", "♥").replace("S", "♠\ufe0f").replace("C", "♧"),
    "commas": LINES.replace(" ", ", "),
    "tabs": LINES.replace(" ", "\t"),
    "quoted cells": "\n".join('"' + row.replace(" ", '","') + '",,' for row in LINES.split("\n")),
    "a title and blank lines": "Grandma's table, Tuesday\n\n" + LINES.replace("\n", "\n\n"),
    "a title with a colon": "Puzzle: the hard one\n" + LINES,
    "numbered columns": "\n".join(f"{n}: {row}" for n, row in enumerate(LINES.split("\n"), 1)),
    "JSON with numbered columns": json.dumps({"columns": dict([*enumerate(ROWS, 1)][::-1])}),
    "no face-down marks": LINES.replace("<", "").replace(">", ""),
    "crlf": LINES.replace("\n", "\r\n").encode(),
    "utf-8 with a mark": LINES.encode("utf-8-sig"),
    "utf-16": LINES.encode("utf-16"),
    "utf-16 with no mark": LINES.encode("utf-16-be"),
    "windows-1252": f"Für Jürgen – „schwer“\n{LINES}".encode("cp1252"),
    "a deal number": "#1",
    "words after it": LINES + "\n\nNote: stuck since 9 am.\nAh well!",
    "a heading over each column": "Pile\n" + LINES.replace("\n", "\nNext pile\n"),
    "a comment after each column": LINES.replace("\n", "  # AS? 7\n"),
    "a list of lists": str([row.replace("<", "").replace(">", "").split() for row in ROWS]),
    "a box round each card": re.sub(r"<?(\w\w)>?", r"[\1]", LINES),
    "a sheet of face-down and face-up cards": "\n".join(
        f"{n},{' '.join(map(str, down))},{' '.join(map(str, up))}"
        for n, (down, up) in enumerate(DEAL.columns, 1)
    ),
    "a title that names another deal": "Game 3\n" + LINES,
    "terminal colours": LINES.replace("AH", "\x1b[31mAH\x1b[0m"),
    "a card in bold": LINES.replace("AH", "**AH**"),
    "fenced JSON": '```json\n{"deal": 1}\n```',
    "a sheet's decimal point": "deal,1.0",
    "a signature, and lines that hold nothing": f"Deal: mine\nStock: -\n{LINES}\n?\n--\nBob",
    "a doubled slash": " / ".join(ROWS).replace("/", "//", 1),
    "wide letters": LINES.replace("A", "\uff21"),
    "pasted from a chat": f"```text\n{LINES}\n```",
}


@pytest.mark.parametrize("form", LAYOUTS)
def test_a_layout_is_read_however_it_was_typed_or_saved(form):
    assert read_record(LAYOUTS[form]).start == DEAL


@pytest.mark.parametrize(
    ("text", "variant", "number"),
    [
        ("Deal 2,310,746", "yukon", 2310746),
        ("deal #1 234", "yukon", 1234),
        ("Russian · Deal 2,310,746", "russian", 2310746),
        ("Yukon Cells, game no. 12", "cells", 12),
        ("alaska 77", "alaska", 77),
        ("I won Russian Solitaire deal 5 in 2:31, with 90 moves!", "russian", 5),
        ("Can you do it in 90 moves? https://yukon.example/Alaska/743/?move=3", "alaska", 743),
        ("yukon.example:8000/cells/99999999999999999999", "cells", 10**20 - 1),
        ("Yukon with two free cells\ndeal: 3", "cells", 3),
        ("Yukon (Russian rules)\ndeal: 3", "russian", 3),
        ("Yukon, not Russian, with no free cells\ndeal: 3", "yukon", 3),
        ("Copied from the cells of a sheet\ndeal: 3", "yukon", 3),
        ("Alaska/Tuesday\ndeal: 3\nMoves: 0", "alaska", 3),
        ("Variante: Russisch\ndeal: 3", "russian", 3),
        ("ms31999", "yukon", 31999),
        ("Game: Cells\ndeal: ms7", "cells", 7),
        ("# Russian Solitaire\nSeed: 40000", "russian", 40000),
        ("# variant: russian\ndeal: 3", "yukon", 3),
        ("From Alaska\nvariant: yukon\ndeal: 3", "yukon", 3),
        ("variant: Russian  # same suit\ndeal: #1,234 # from Tuesday", "russian", 1234),
        ("variant;alaska;;\ndeal;9;;", "alaska", 9),
        ("deal: 743 (hard)", "yukon", 743),
        ('{"variant": "russian", "deal": 8}', "russian", 8),
        ('# Russian\n{"deal": 8}', "russian", 8),
        ('# Deal 8\n{"moves": []}', "yukon", 8),
        ('# Deal 8\n{\n"moves": [],\n"russian": null,\n"cells": 0\n}', "yukon", 8),
        ('```json\n{"game": "Russian", "seed": 8, "time": "1:20", "score": 3}\n```', "russian", 8),
        ("Seen 12/25 in Russian\ndeal: 8", "russian", 8),
        ('{"game": {"deal": 3}}', "yukon", 3),
    ],
)
def test_a_variant_and_a_deal_are_found_among_words(text, variant, number):
    assert read_record(text) == Record(deal(variant, number), number)


@pytest.mark.parametrize(
    "moves",
    [
        "moves: 5C-7 # first\nAS-7 undo\nThanks for any help!",
        "5C-7 AS-7\nundo",
        "Moves,5C-7,AS-7,undo",
    ],
)
def test_moves_are_never_passed_over_as_prose(moves):
    assert read_record(f"deal: 1\n{moves}") == read_record(RECORD)


def test_nor_are_moves_that_only_draw():
    assert len(read_record("Klondike deal 1\nDraw draw undo resign").entries) == 4
    assert read_record("Klondike deal 1\nundo redo").entries == ()


def test_a_reading_names_the_game_and_all_that_had_to_be_worked_out():
    assert read_record(RECORD).reading == "Read as Yukon deal 1 and its moves."
    typed = "Russian\n" + LINES.replace("<", "").replace(">", "")
    assert read_visible(typed).reading == (
        "Read as a layout of Russian, taking the variant from line 1; each line as a column, "
        "deepest card first; a fresh deal with its usual 21 cards face down."
    )


def test_a_record_of_face_up_cards_is_read_as_written_even_if_it_is_nearly_a_deal():
    columns = " / ".join(ROWS).replace("<", "").replace(">", "").replace("3D / JD", "3D JD /")
    record = f"variant: yukon\ncolumns: {columns}\n"
    assert str(read_record(record)) == record


@pytest.mark.parametrize(
    "seen", ["- 2", "2 cards", "2 (of 24)", "2 of 24", "2 of 21", "2/24 # since 9:30"]
)
def test_the_cards_that_were_seen_are_counted_however_that_is_put(seen):
    assert read_record(f"{Record(deal('klondike', 1))}seen: {seen}").start.seen == 2


@pytest.mark.parametrize("seen", [": two", ": 2 Karten", " 6 (draw 3)", ": 12/25"])
def test_any_other_count_of_seen_cards_is_refused(seen):
    with pytest.raises(NotationError, match="line 4: give only the count of cards that are seen"):
        read_record(f"{Record(deal('klondike', 1))}seen{seen}")


def test_a_record_prints_as_it_was_read():
    assert str(read_record(RECORD)) == RECORD


def test_keys_and_moves_may_have_any_case_and_run_over_lines():
    typed = "My game\nVariant: YUKON\nDeal : #1\nMoves: 5c–7,\n as-7\nUNDO"
    assert read_record(typed) == read_record(RECORD)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINES.replace(" 8C", ""), "lines 1 to 7: 8C is missing"),
        (LINES.replace("9C", "8C"), r"line 5: 8C appears twice \(it is also on line 2\)"),
        (LINES.replace("9C", "9X"), "line 5: '9X' is not a card"),
        (LINES.replace("3D\n", ""), "7 columns and this one has 6"),
        (LINES.replace("8C", "<8C>"), "line 2: 8C is face down on a face-up card"),
        ("varient: russian\ndeal: 1", "line 1: 'varient' is not a key"),
        ("variant: spider\ndeal: 1", "line 1: 'spider' is not a variant"),
        ("deal: 1\ndeal: 2", "line 2: 'deal' is given twice"),
        (f"deal: 2\n{LINES}", "not those of deal 2"),
        ("deal: 1\nmoves: 5C-9", "line 2: '9' is not a destination"),
        (f"{LINES}\ncells: 3D", "line 8: 3D appears twice"),
        (LINES.replace("3D", "3D 3D"), "line 1: 3D appears twice$"),
        (LINES.replace("3D", "<3D>"), "line 1: 3D is uncovered, so it cannot be face down"),
        (LINES.replace("3D", "-") + "\ncells: 3D", "line 8: there is no cell for 3D"),
        (f"{LINES}\nhome: 3C KC", "line 8: home names clubs twice"),
        ("AC 2C 3C 4C 5C 6C 7C 8C\n" * 9, "line 1: a row has 7 cards at most, and this has 8"),
        ("Columns - # deepest first\n" + LINES.replace("3D\n", ""), "this one has 6"),
        ('{"deal": 0}', "'0' is out of range"),
        ("columns:", "line 1: no cards follow 'columns'"),
        pytest.param('{"piles": ' + "[" * 5000, "nested too deeply", id="nested"),
        ("", "no game found"),
        (LINES.replace("<7C>", "7C>"), "line 3: '>' is not a card"),
        (LINES.replace("<JD>", "?? ??"), "stands for 2 of the cards, but the others leave 1"),
        (f"Scorpion, last night\n{LINES}", "line 1: 'scorpion' is not a variant"),
        (f"Game: Rusian\n{LINES}", "line 1: 'rusian' is not a variant"),
        (f"Yukon or Russian?\n{LINES}", "both yukon and russian are named"),
        ("Deal 5 or deal 6", "both deal 5 and 6 are named"),
        ("variant: Double Yukon\ndeal: 1", "'Double Yukon' is not a variant"),
        ("Stock: 3D\n" + LINES.replace("3D", "-"), "line 1: Yukon has no stock"),
        ("ms32000", "same cards only below 32,000"),
        ("https://yukon.example/daily/yukon/2030-03-10", "a daily, which has a date"),
        ("Yukon 2030-03-10", "'2030-03-10' is not a deal number"),
        ("Deal 1.5", "'1.5' is not a deal number"),
        ("https://yukon.example/game/12", "no game found"),
        ("deal: 1\nmoves: 5C-7\nAS7", "line 3: 'AS7' is not a move"),
        ("deal: 1\nsolution: 5C-7 AS-7", "line 2: 'solution:' is not a move"),
        ('{"tableau piles": [["KS"],', "line 1: this is not valid JSON; see character 27"),
        ('{"deal": 1, "deal": 2}', "'deal' is given twice"),
        ('{"deal": 1, "moves": [{"card": "AD"}]}', "'card:' is not a move"),
        ("deal: 1 (then 5C-7)", "'5C-7' stands in a note"),
        ("KC,KD,KH,KS,,,\n,QD,,,QC,,\nhome: JC JD QH QS", "line 2: 'QC' has a gap above it"),
        ("KS QS\nKH VH\nKD\nKC\n-\n-\n-\nhome: KC", "line 2: 'VH' is not a card"),
        ("V♠\n?? 2♠\n-\n-\n-\n-\n-", "could be the Jack of spades or the Queen of spades"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", "not text"),
        pytest.param("x" * 1_000_001, "over 1 MB", id="too large"),
    ],
)
def test_bad_input_is_named_with_its_line(text, message):
    with pytest.raises(NotationError, match=message):
        read_record(text)


def test_bars_between_all_the_cards_mark_none_as_face_down():
    start = read_record("KC | QC | JC\nKD\nKH\nKS\n-\n-\n-\nhome: TC QD QH QS").start
    assert start.face_down == 0


def test_an_illegal_move_is_named_with_its_line_and_number():
    with pytest.raises(IllegalMove, match=r"line 3, move 2 \(5C-7\): .* already in that column"):
        read_record("deal: 1\nmoves: 5C-7\n5C-7").replay()


def test_moves_are_not_played_over_unknown_cards():
    with pytest.raises(NotationError, match="line 8: moves cannot be played over unknown cards"):
        read_visible(re.sub("<..>", "??", LINES) + "\nmoves: 5C-7")


def test_nothing_follows_a_resignation():
    with pytest.raises(IllegalMove, match="over"):
        read_record("deal: 1\nmoves: 5C-7 resign undo").replay()


@fuzzing(300)
@given(
    st.sampled_from([RECORD, LINES, str(Record(DEAL)), *SAMPLES]),
    st.lists(st.tuples(st.integers(0, 250), st.integers(0, 9), st.binary(max_size=4)), max_size=4),
)
def test_damaged_input_is_either_refused_clearly_or_read_as_a_sound_record(text, damage):
    data = text.encode()
    for at, length, patch in damage:
        data = data[:at] + patch + data[at + length :]
    with contextlib.suppress(RulesError):
        record = read_record(data)
        record.replay()
        assert read_record(str(record)) == record
