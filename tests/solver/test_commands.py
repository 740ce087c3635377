import json
from xml.etree import ElementTree

import pytest

from games.rules import Move, deal
from games.solver.study import HEADER

LOST_IN_RUSSIAN = "columns: KH JH QH / - / - / - / - / - / -\nhome: KC KD TH KS\n"


def test_solve_prints_json_whose_moves_win(yukon):
    status, lines, _ = yukon("solve --deals 1-2 --json --seconds 600")
    assert status == 0
    for number, answer in zip((1, 2), map(json.loads, lines), strict=True):
        assert answer.keys() == {"verdict", "moves", "seconds"}
        position = deal("yukon", number)
        for word in answer["moves"]:
            position = position.play(Move.parse(word))
        assert position.won


def test_several_jobs_give_the_same_answers_in_the_same_order(yukon):
    def answers(jobs):
        lines = yukon(f"solve --deals 10-22 --variant russian --json --seconds 600 --jobs {jobs}")[
            1
        ]
        return [(answer["verdict"], answer["moves"]) for answer in map(json.loads, lines)]

    assert answers(2) == answers(1)


def test_a_file_is_read_as_the_given_variant_unless_it_names_its_own(yukon, tmp_path):
    (tmp_path / "bare").write_text(LOST_IN_RUSSIAN.lower(), encoding="utf-16")
    (tmp_path / "named").write_text("variant: yukon\n" + LOST_IN_RUSSIAN)
    _, lines, _ = yukon("solve bare named --variant russian --seconds 600")
    assert [line.split()[:2] for line in lines] == [["bare:", "unwinnable"], ["named:", "winnable"]]


def test_how_a_file_was_read_goes_to_standard_error_unless_it_is_a_plain_record(yukon, tmp_path):
    (tmp_path / "plain").write_text("deal: 1")
    (tmp_path / "titled").write_text("Russian Solitaire\ndeal: 1")
    _, out, err = yukon("solve plain titled --json --seconds 600")
    assert [json.loads(line)["verdict"] for line in out] == ["winnable", "unwinnable"]
    assert err == ["titled: Read as Russian deal 1, taking the variant from line 1."]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve", "either files or --deals"),
        ("solve good --deals 1", "either files or --deals"),
        ("solve good missing", "missing: No such file"),
        ("solve good doubled", "doubled: line 1: KH appears twice"),
        ("solve --deals 9-1", "lower number first"),
        ("solve --deals 0-5", "out of range"),
        ("solve --deals 1-", "like 1-100"),
        ("solve --deals 1 --variant spider", "not a variant"),
        ("solve --deals 1 --seconds nan", "seconds above 0"),
        ("solve --deals 1 --seconds 0", "seconds above 0"),
        ("solve --deals 1 --jobs 0", "whole number"),
        ("study good", "good: line 1: not a study's CSV"),
        ("study nowhere/study.csv", "No such file"),
        ("study --deals 1-99999999999999999999", "at most"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(yukon, tmp_path, arguments, cause):
    (tmp_path / "good").write_text("deal: 1")
    (tmp_path / "doubled").write_text(LOST_IN_RUSSIAN.replace("JH", "KH"))
    status, out, err = yukon(arguments)
    assert (status, out, len(err)) == (2, [], 1)
    assert cause in err[0]
    assert (tmp_path / "good").read_text() == "deal: 1"


def test_a_study_writes_a_row_a_deal_and_its_totals_and_a_chart(yukon, tmp_path):
    options = "--variant russian --seconds 600 --jobs 1 --counts c.json --chart c.svg"
    status, out, err = yukon(f"study --deals 15-18 {options}")
    assert (status, err[-1]) == (0, "russian: 4 of 4 deals")
    assert out[1].split()[:5] == ["russian", "4", "25.00%", "75.00%", "0.00%"]
    assert len((tmp_path / "study.csv").read_text().splitlines()) == 5
    assert json.loads((tmp_path / "c.json").read_text())["russian"]["winnable"] == 1
    assert "25.00%" in "".join(ElementTree.parse(tmp_path / "c.svg").getroot().itertext())


def test_a_resumed_study_solves_only_what_is_missing_cut_short_or_worth_more_time(yukon, tmp_path):
    kept = [
        HEADER,
        "russian,1,unwinnable,0,0.1,1.0",
        "russian,2,unknown,0,600.0,600.0",
        "russian,3,unknown,0,1.0,1.0",
    ]
    (tmp_path / "study.csv").write_text("\n".join([*kept, "russian,4,unwinnable,0,0.1,6"]))
    _, out, _ = yukon("study --deals 1-5 --variant russian --seconds 600 --jobs 1")
    rows = (tmp_path / "study.csv").read_text().splitlines()
    assert rows[:4] == kept
    assert [row.split(",")[1] for row in rows[4:]] == ["3", "4", "5"]
    assert out[1].split()[:5] == ["russian", "5", "0.00%", "80.00%", "20.00%"]
