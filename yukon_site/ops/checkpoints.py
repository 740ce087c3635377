"""Folding SQLite's write-ahead log into the database, while nobody can write.

Up to 3.51.2, SQLite can lose commits if one connection starts the log afresh just as another begins
a checkpoint (https://sqlite.org/wal.html#walresetbug). Its automatic checkpoints run after the
write lock is released, so the settings turn them off. Only two kinds remain:

- This one, under SQLite's own write lock, which binds every thread and process.
- That of the last connection to close, which first locks all others out of the file.
"""

import logging
from contextlib import closing
from functools import cache
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, OperationalError, connection, connections

from games.transactions import writing
from yukon_site.ops import disk, locks
from yukon_site.services import LOG_BYTES

logger = logging.getLogger(__name__)


def checkpoint_if_due() -> None:
    if connection.vendor != "sqlite" or _log_size() <= LOG_BYTES:
        return
    # A connection cannot checkpoint inside its own transaction. The modes that take the write lock
    # themselves are no help: when it is busy, they carry on without it.
    other = connections.create_connection(DEFAULT_DB_ALIAS)
    try:
        with closing(other), other.cursor() as cursor, writing():
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    except OperationalError as error:
        _report_once(disk.cause_of(error, settings.DATA_DIR))


def _log_size() -> int:
    try:
        return Path(f"{locks.database_name()}-wal").stat().st_size
    except FileNotFoundError:
        return 0


@cache
def _report_once(cause: str) -> None:
    logger.warning("Could not fold the write-ahead log into the database: %s", cause)
