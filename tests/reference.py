"""Results from other programs, read from a folder outside the project when there is one."""

import json
import os
from pathlib import Path

import pytest

from games.rules import read_record

ROOT = Path(__file__).resolve().parent.parent
REFERENCE_DIR = Path(os.environ.get("YUKON_REFERENCE_DIR", ROOT.parent / "shared" / "reference"))


def reference(name):
    path = REFERENCE_DIR / name
    if not path.exists():
        pytest.skip(f"no reference file {name}; set YUKON_REFERENCE_DIR to its folder")
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    assert rows
    return rows


def position_of(row):
    """The position that a reference row describes by its columns."""
    keys = ("variant", "columns", "home", "cells", "stock")
    return read_record("\n".join(f"{key}: {row[key]}" for key in keys if key in row)).start
