"""Who may use the database when: many servers at once, or one restore, or one migration."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import Error, connection
from django.utils import timezone

from games.transactions import holding_lock
from yukon_site.commands import CommandError
from yukon_site.ops import disk

MOMENT = "%Y%m%d-%H%M%S-%f"
_OTHER_CLIENTS = (
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
    "AND pid <> pg_backend_pid() AND backend_type = 'client backend'"
)


class Taken(CommandError):
    """Another process holds the lock."""


def database_name() -> str:
    return str(connection.settings_dict["NAME"])


def backups_folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def place_to_keep(occasion: str, suffix: str = "") -> Path:
    """A new name in the data folder for something that is about to change."""
    backups_folder().mkdir(mode=0o700, exist_ok=True)
    return backups_folder() / f"before-{occasion}-{timezone.now():{MOMENT}}{suffix}"


@contextmanager
def failures_in_one_line() -> Iterator[None]:
    try:
        yield
    except (Error, OSError) as error:
        cause = disk.cause_of(error, settings.DATA_DIR)
        raise CommandError(f"cannot use the database {database_name()}: {cause}") from None


def use_one_connection() -> None:
    """For a command, before its first query. A pool would hide why PostgreSQL is out of reach,
    and its spare connections would look like a server's."""
    connection.settings_dict["OPTIONS"].pop("pool", None)


def shared() -> AbstractContextManager[None]:
    """Keep restores out."""
    return _folder_lock("BEGIN", "a restore is under way; try again when it has finished")


@contextmanager
def exclusive() -> Iterator[None]:
    """Keep servers out, or refuse if there is one."""
    refusal = f"a server or another program is using the database {database_name()}; stop it first"
    with _folder_lock("BEGIN EXCLUSIVE", refusal), migrating():
        if connection.vendor == "postgresql":
            # Servers on other machines show only by the connections that their pools keep open.
            with connection.cursor() as cursor:
                cursor.execute(_OTHER_CLIENTS)
                if cursor.fetchone()[0]:
                    raise CommandError(refusal)
        yield


def backing_up() -> AbstractContextManager[None]:
    """Be the only process that makes or deletes daily backups, or raise `Taken`."""
    return _folder_lock("BEGIN EXCLUSIVE", "a daily backup is under way", "backing-up.lock")


def migrating() -> AbstractContextManager[None]:
    """Wait for any other machine that is changing the tables."""
    return holding_lock("yukon migrates")


@contextmanager
def _folder_lock(begin: str, refusal: str, name: str = "in-use.lock") -> Iterator[None]:
    # An empty SQLite file is a readers-writer lock that works on every system, Windows included,
    # and that a killed process lets go of.
    path = Path(settings.DATA_DIR) / name
    try:
        lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    except sqlite3.Error as error:
        raise CommandError(f"cannot use {path}: {disk.cause_of(error, path.parent)}") from None
    with closing(lock):
        try:
            lock.execute(begin)
            lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Taken(refusal) from None
            raise CommandError(f"cannot use {path}: {disk.cause_of(error, path.parent)}") from None
        yield
