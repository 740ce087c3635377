"""Whatever a backup's lines hold, reading it is quick, and fails only with a clear refusal."""

import contextlib
import gzip
import json
import time
import tracemalloc

import pytest
from django.apps import apps
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from tests.fuzzing import fuzzing
from tests.releases.make import FOLDER
from tests.rules.test_cost import ALLOWANCE
from yukon_site.commands import CommandError
from yukon_site.ops import locks, schema
from yukon_site.ops.backups import archive, restoring

MARK, *LINES = gzip.decompress((FOLDER / "0.1.0.yukon").read_bytes()).splitlines(keepends=True)
ODD = [
    None,
    True,
    -1,
    10**30,
    1e999,
    "",
    "x",
    "\0",
    "\ud800",
    "9" * 5000,
    "2030-13-45",
    [],
    [[]],
    {},
]


def refused_or_read(read, path, lines):
    path.write_bytes(gzip.compress(b"".join([MARK, *lines]), 1))
    began = time.process_time()
    with contextlib.suppress(CommandError), locks.failures_in_one_line():
        read(path)
    assert time.process_time() - began < ALLOWANCE


def spoiled(value, draw):
    """With one part, at any depth, replaced."""
    if not (value and isinstance(value, list | dict)) or draw(st.integers(0, 7)) == 7:
        return draw(st.sampled_from(ODD))
    key = draw(st.sampled_from(list(value)[::-1] if isinstance(value, dict) else range(len(value))))
    value[key] = spoiled(value[key], draw)
    return value


@fuzzing(60)
@given(
    st.integers(0, len(LINES) - 1),
    st.sampled_from([b"", b'{"rows":', b'{"format":1,"migrations":[', b'{"total":', b'"']),
    st.sampled_from([b"[", b'{"a":', b"9", b"[],", b"\\", b" ", b"\n", b"\xff", b"{}\n"]),
)
def test_no_repeated_text_makes_the_reader_slow_or_crashes_it(tmp_path, at, start, unit):
    lines = [*LINES[:at], start + unit * 500_000 + b"\n", *LINES[at:]]
    refused_or_read(archive.check, tmp_path / "backup", lines)


@fuzzing(150)
@given(st.data())
def test_no_odd_value_crashes_the_check_or_the_loading(db, tmp_path, monkeypatch, data):
    def restore(path):
        header = archive.check(path)
        schema.refuse_newer(header.migrations, "it")
        with transaction.atomic():
            restoring._load(path, header)
            transaction.set_rollback(True)

    # Today's tables stand in for those that its migrations would build, which takes a second.
    today = {model._meta.db_table: model for model in apps.get_models()}
    monkeypatch.setattr(schema, "models_after", lambda _: today)
    table = json.loads(data.draw(st.sampled_from(LINES[1:-1])))
    table["rows"] = table["rows"][:2]
    parts = [json.loads(LINES[0]), table, {"total": len(table["rows"])}]
    at = data.draw(st.sampled_from([1, 1, 1, 0, 2]))
    parts[at] = spoiled(parts[at], data.draw)
    lines = [json.dumps(part).encode() + b"\n" for part in parts]
    refused_or_read(restore, tmp_path / "backup", lines)


def test_a_small_file_that_unpacks_to_one_endless_line_is_not_held_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "_LONGEST_LINE", 100_000)
    (tmp_path / "backup").write_bytes(gzip.compress(MARK + b'"' + b"x" * 20_000_000, 1))
    tracemalloc.start()
    try:
        with pytest.raises(CommandError, match="damaged"):
            archive.check(tmp_path / "backup")
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("kept", [slice(0), slice(-3, None)])
def test_a_list_of_migrations_that_no_release_had_is_refused(tmp_path, kept):
    header = archive.check(FOLDER / "0.1.0.yukon")
    archive.write(tmp_path / "backup", header._replace(migrations=header.migrations[kept]), [])
    with pytest.raises(CommandError, match="no release had"):
        restoring.restore(tmp_path / "backup", replace=True, had_key=True)
