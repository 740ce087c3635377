"""Getting a file onto the disk itself, and noticing when there is no room on it."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

_AS_GOOD_AS_FULL = 2**20


def sync(file: IO[Any]) -> None:
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's cache. Some file systems offer nothing better.
        with suppress(OSError):
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def sync_names(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some file systems have no way to ask."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def cause_of(error: Exception, folder: Path) -> str:
    """In one line. On a full disk, SQLite mostly says only "disk I/O error"."""
    said = " ".join(str(error).split())
    with suppress(OSError):
        if shutil.disk_usage(folder).free < _AS_GOOD_AS_FULL:
            return f"the disk that holds {folder} is full; make room and try again ({said})"
    return said
