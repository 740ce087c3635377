import json
import re
from pathlib import Path

from games.coach import advise, review
from games.rules import Visible, deal
from games.rules.layouts import format_layout
from games.rules.moves import format_moves
from tests.coach.tables import played, seen

START = deal("yukon", 7)
LAYOUT = format_layout(START)


def write(**files):
    for name, text in files.items():
        Path(name).write_text(text)
    return " ".join(files)


def test_every_way_to_write_a_table_gets_the_same_line_of_json(yukon):
    names = write(
        record="deal: 7",
        known=LAYOUT,
        unknown=re.sub("<..>", "??", LAYOUT),
        crossed=re.sub("<..>", "XX", LAYOUT),
        face_up="\n".join(" ".join(map(str, column.up)) for column in START.columns),
    )
    status, lines, notes = yukon(f"coach {names} --json")
    advice = advise(Visible.of(START))
    assert status == 0
    assert lines == [json.dumps({"chance": advice.chance, "moves": [*map(str, advice.moves)]})] * 5
    assert "face_up" in [note.split(":")[0] for note in notes]
    assert "record" not in [note.split(":")[0] for note in notes]


def test_several_jobs_give_the_same_answers_in_the_same_order(yukon):
    names = write(**{f"deal{number}": str(number) for number in range(1, 7)})
    alone = yukon(f"coach {names} --variant alaska")[1]
    assert alone != yukon(f"coach {names}")[1]
    assert yukon(f"coach {names} --variant alaska --jobs 2")[1] == alone


def test_the_text_says_the_chance_and_the_line_or_why_there_is_none(yukon):
    names = write(
        last="columns: KH / - / - / - / - / - / -\nhome: KC KD QH KS",
        won="columns: - / - / - / - / - / - / -\nhome: KC KD KH KS",
        lost="variant: russian\ncolumns: ?? ?? JH QH / - / - / - / - / - / -\nhome: KC KD 9H KS",
    )
    assert yukon(f"coach {names}")[1] == [
        "last: 100.0% to win: KH-F",
        "won: already won",
        "lost: no way forward found",
    ]


def test_one_bad_file_stops_the_command_before_any_answer(yukon):
    names = write(good="7", bad="deal: 7\nmoves: KH-F")
    status, lines, errors = yukon(f"coach {names}")
    assert (status, lines, len(errors)) == (2, [], 1)
    assert errors[0].startswith("yukon: bad: ")


def test_a_review_is_a_line_for_each_record_and_leaves_out_what_was_undone(yukon):
    start, moves = played("russian", 4, level=1)
    plain = f"variant: russian\ndeal: 4\nmoves: {format_moves(moves)} resign"
    names = write(
        plain=plain, undone=plain.replace("moves: ", f"moves: {moves[0]} undo "), bare="7"
    )
    status, lines, _ = yukon(f"review {names} --json")
    one, other, bare = map(json.loads, lines)
    answer = review(seen(start, moves), moves, proved=False)
    assert (status, one["accuracy"], one["luck"]) == (0, answer.accuracy, round(answer.luck, 4))
    assert [each["entry"] for each in one["mistakes"]] == [each.at + 1 for each in answer.mistakes]
    assert other == one | {"mistakes": [it | {"entry": it["entry"] + 2} for it in one["mistakes"]]}
    assert (bare["luck"], bare["mistakes"][0]["played"]) == (0, [])
    assert yukon("review bare")[1] == ["bare: not won, luck +0.00, accuracy 0%, 1 mistake"]
    status, lines, errors = yukon("review plain " + write(bad="deal: 7\nmoves: KH-F"))
    assert (status, lines, errors[0][:12]) == (2, [], "yukon: bad: ")
