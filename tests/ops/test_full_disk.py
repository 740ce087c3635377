import sqlite3
from types import SimpleNamespace

import pytest
from django.db import OperationalError

from yukon_site.commands import CommandError
from yukon_site.ops import disk, locks
from yukon_site.server import assets


def fail_in_the_database(_):
    with locks.failures_in_one_line():
        raise OperationalError("disk I/O error")


def fail_at_the_lock(monkeypatch):
    monkeypatch.setattr(sqlite3, "connect", raising(sqlite3.OperationalError("disk I/O error")))
    with locks.shared():
        pass


def fail_at_the_static_files(monkeypatch):
    monkeypatch.setattr("django.core.management.call_command", raising(OSError("disk I/O error")))
    assets.collect(locks.place_to_keep("static") / "cache" / "version")


def raising(error):
    def fail(*_, **__):
        raise error

    return fail


@pytest.mark.parametrize("free", [0, 10**9])
@pytest.mark.parametrize("fail", [fail_in_the_database, fail_at_the_lock, fail_at_the_static_files])
def test_a_failure_is_put_down_to_a_full_disk_only_if_it_is_full(monkeypatch, fail, free):
    monkeypatch.setattr(disk.shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    with pytest.raises(CommandError, match="disk I/O error") as refusal:
        fail(monkeypatch)
    assert ("is full; make room" in str(refusal.value)) == (not free)
