"""The backup file: gzipped lines of JSON. Every later release has to go on reading it.

A header comes first, then each table's name and columns followed by its rows, then a count of
all rows. gzip's checksum finds damage; the count finds a file that was cut and packed again.
"""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from yukon_site.commands import CommandError
from yukon_site.ops import disk

FORMAT = 1
_MARK = b"yukon backup\n"
_ROWS_A_LINE = 500
# Several times what 500 of the longest messages take. A small file can unpack to gigabytes.
_LONGEST_LINE = 100_000_000
_DAMAGE = (
    gzip.BadGzipFile,
    zlib.error,
    EOFError,
    StopIteration,
    RecursionError,
    ValueError,
    KeyError,
    TypeError,
)


class Header(NamedTuple):
    made_at: str
    secret_key: str
    migrations: list[tuple[str, str]]


class Table(NamedTuple):
    name: str
    columns: list[str]
    rows: Iterable[Sequence[Any]]


def write(path: Path, header: Header, tables: Iterable[Table]) -> int:
    """Returns the number of rows. The file appears whole or not at all."""
    try:
        with _new_private_file(path) as file, gzip.GzipFile("", "wb", 6, file) as packed:

            def put(line: dict[str, Any]) -> None:
                text = json.dumps(line, separators=(",", ":"))
                packed.write(text.encode() + b"\n")

            packed.write(_MARK)
            put({"format": FORMAT, **header._asdict()})
            count = 0
            for name, columns, rows in tables:
                remaining = iter(rows)
                while batch := list(islice(remaining, _ROWS_A_LINE)):
                    put({"table": name, "columns": columns, "rows": batch})
                    count += len(batch)
            put({"total": count})
    except OSError as error:
        raise CommandError(f"cannot write {path} ({error.strerror})") from None
    return count


def check(path: Path) -> Header:
    """Read the file to its end, and return its header if all is well."""
    with _lines(path) as lines:
        first = next(lines)
        if first["format"] > FORMAT:
            raise CommandError(f"{path} was made by a newer release of Yukon; upgrade first")
        migrations = [(str(app), str(name)) for app, name in first["migrations"]]
        header = Header(str(first["made_at"]), str(first["secret_key"]), migrations)
        # The key is used only after the tables are replaced, which is too late to refuse it.
        if not (header.secret_key.encode().strip() and header.made_at.isprintable()):
            raise ValueError
    for _ in tables(path):
        pass
    return header


def made_at(path: Path) -> datetime:
    with _lines(path) as lines:
        return datetime.fromisoformat(next(lines)["made_at"])


def tables(path: Path) -> Iterator[Table]:
    """The rows, a few hundred at a time. An empty table does not appear."""
    with _lines(path) as lines:
        next(lines)
        count = 0
        while "total" not in (line := next(lines)):
            count += len(line["rows"])
            yield Table(line["table"], line["columns"], line["rows"])
        # Reading past the last line is what makes gzip compare its checksum.
        if line["total"] != count or next(lines, None) is not None:
            raise ValueError


@contextmanager
def _lines(path: Path) -> Iterator[Iterator[Any]]:
    try:
        with path.open("rb") as file, gzip.GzipFile(fileobj=file) as packed:
            if not file.peek(2).startswith(b"\x1f\x8b") or packed.read(len(_MARK)) != _MARK:
                raise CommandError(f"{path} is not a file made by 'yukon backup'")
            yield map(json.loads, iter(partial(packed.readline, _LONGEST_LINE), b""))
    except _DAMAGE:
        raise CommandError(f"{path} is damaged or cut short") from None
    except OSError as error:
        raise CommandError(f"cannot read {path} ({error.strerror})") from None


@contextmanager
def _new_private_file(path: Path) -> Iterator[Any]:
    _require_absent(path)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".yukon-", suffix=".partial")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            disk.sync(file)
        _require_absent(path)
        Path(name).rename(path)
    finally:
        Path(name).unlink(missing_ok=True)


def _require_absent(path: Path) -> None:
    if os.path.lexists(path):
        raise CommandError(f"{path} already exists, and a backup never overwrites; pick a new name")
