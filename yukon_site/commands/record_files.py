"""Reading the FILE arguments of commands."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from games.rules import Position, Record, RulesError, read_record
from games.rules.reading.decoding import MAX_BYTES
from yukon_site.commands import CommandError

T = TypeVar("T")


def last_positions(paths: Sequence[str], variant: str = "yukon") -> list[Position]:
    return [end for _, end in replayed_records(paths, variant)]


def replayed_records(paths: Sequence[str], variant: str) -> list[tuple[Record, Position]]:
    """The record in each file, and where it ends."""

    def read(data: bytes) -> tuple[tuple[Record, Position], str]:
        record = read_record(data, variant)
        return (record, record.replay()), record.reading if record.notes else ""

    return read_all(paths, read)


def read_all(paths: Sequence[str], read: Callable[[bytes], tuple[T, str]]) -> list[T]:
    """What `read` finds in each file. Standard error gets whatever it says of how it read one.

    Every file is read first, so that a bad one stops the command before any output.
    """
    found, readings = [], []
    for path in paths:
        with contents(path) as data:
            value, reading = read(data)
        found.append(value)
        readings += [f"{name_of(path)}: {reading}\n"] if reading else []
    sys.stderr.writelines(readings)
    return found


@contextmanager
def contents(path: str) -> Iterator[bytes]:
    """The file's bytes. A fault in it, or in what is read from them, names the file."""
    try:
        if path == "-":
            yield sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                yield file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"{name_of(path)}: {error.strerror}") from None
    except RulesError as error:
        raise CommandError(f"{name_of(path)}: {error}") from None


def name_of(path: str) -> str:
    return "standard input" if path == "-" else path
