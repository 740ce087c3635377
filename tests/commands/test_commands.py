import json

import pytest

from yukon_site.cli import main


def yukon(capsys, *arguments):
    try:
        status = main([str(argument) for argument in arguments])
    except SystemExit as exit:
        status = exit.code
    return status, *capsys.readouterr()


def test_a_dealt_record_replays_to_the_deal(capsys, tmp_path):
    _, record, _ = yukon(capsys, "deal", "#1", "--variant", "cells")
    assert record.startswith("variant: cells\ndeal: 1\n")
    (tmp_path / "game").write_text(record + "moves: 5C-7 3D-C1 undo")
    status, out, _ = yukon(capsys, "replay", tmp_path / "game", "--json")
    summary = json.loads(out)
    assert (status, summary["home"], summary["won"]) == (0, 0, False)
    assert summary["columns"].endswith(
        "<2S> 9D / " + record.split(" / ")[-1][:-1] + " 5C 7S 2C QS 2H"
    )
    assert {"9D-3", "3D-C1", "3D-C2"} <= set(summary["legal"])


def test_the_printed_position_is_itself_a_record(capsys, tmp_path):
    (tmp_path / "game").write_text("deal: 743\nmoves: AD-F")
    _, first, _ = yukon(capsys, "replay", tmp_path / "game")
    (tmp_path / "game").write_text(first)
    assert yukon(capsys, "replay", tmp_path / "game") == (0, first, "")
    assert "home: AD" in first


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["deal", "0"], "out of range"),
        (["deal", "1", "--variant", "spider"], "'spider' is not a variant"),
        (["deal"], "required: NUMBER"),
        (["shuffle"], "invalid choice"),
        (["replay", "missing.txt"], "missing.txt: No such file"),
        (["replay", "bad.txt"], "bad.txt: line 2, move 1 (5C-1): The 5 of clubs cannot land"),
        (["serve", "--workers", "2"], "needs PostgreSQL and Redis"),
        (["serve", "--port", "70000"], "out of range"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(capsys, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.txt").write_text("deal: 1\nmoves: 5C-1")
    status, out, err = yukon(capsys, *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


@pytest.mark.django_db
def test_manage_hands_its_options_to_django(capsys):
    status, out, _ = yukon(capsys, "manage", "makemigrations", "--check", "--dry-run")
    assert (status, out) == (0, "No changes detected\n")
