"""Reading the FILE arguments of commands."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from games.rules import Position, RulesError, read_record
from games.rules.reading.decoding import MAX_BYTES
from yukon_site.commands import CommandError


def last_positions(paths: Sequence[str], variant: str = "yukon") -> list[Position]:
    """Where the record in each file ends. Standard error says how any that is not plain was read.

    Every file is read first, so that a bad one stops the command before any output.
    """
    positions, readings = [], []
    for path in paths:
        with contents(path) as data:
            record = read_record(data, variant)
            positions.append(record.replay())
        readings += [f"{name_of(path)}: {record.reading}\n"] if record.notes else []
    sys.stderr.writelines(readings)
    return positions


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
