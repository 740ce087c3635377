"""Transactions and locks that mean the same on SQLite and on PostgreSQL."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from weakref import WeakValueDictionary

from django.db import Error, connection, transaction

_sqlite_writer = threading.RLock()
_named_locks: "WeakValueDictionary[str, threading.Lock]" = WeakValueDictionary()
_naming = threading.Lock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that may write.

    SQLite has one writer at a time and makes the others poll, which starves some of them under
    load. Threads of one process queue on a lock instead. One that is in a transaction already, as
    the admin's are, holds the database, and would deadlock with the head of that queue.
    """
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _sqlite_writer if queues else nullcontext(), transaction.atomic():
        yield


def lock_until_commit(name: str) -> None:
    """Inside `writing()`: wait for any other transaction that has locked this name.

    For "create it unless it exists", where there is no row to lock yet. On SQLite every writer
    already has the database to itself.
    """
    if connection.vendor == "postgresql":
        _advise("pg_advisory_xact_lock", name)


@contextmanager
def holding_lock(name: str) -> Iterator[None]:
    """Wait for whoever else, in any process, holds this name. It is no transaction."""
    if connection.vendor == "postgresql":
        _advise("pg_advisory_lock", name)
        try:
            yield
        finally:
            # A lost connection has let go of it.
            with suppress(Error):
                _advise("pg_advisory_unlock", name)
        return
    with _naming:
        lock = _named_locks.setdefault(name, threading.Lock())
    with lock:
        yield


def _advise(function: str, name: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(hashtextextended(%s, 0))", [name])
