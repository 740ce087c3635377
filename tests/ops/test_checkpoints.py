"""No checkpoint overlaps a write. These need a database in a file, so each has its own process."""

from tests.server import Server

SET_UP = """
import sqlite3
from pathlib import Path
from django.db import connection
from django.db.backends.signals import connection_created
from yukon_site.ops.checkpoints import checkpoint_if_due

name = connection.settings_dict["NAME"]
megabytes = lambda suffix="": Path(f"{name}{suffix}").stat().st_size // 10**6
write = lambda size: connection.cursor().execute(f"INSERT INTO t VALUES (zeroblob({size}))")
connection.cursor().execute("CREATE TABLE t (b)")
"""


def test_only_the_chore_empties_the_log_and_only_once_it_is_long(tmp_path):
    steps = """
for step in (
    lambda: write(1_100_000), checkpoint_if_due, lambda: write(8_000_000), checkpoint_if_due,
    lambda: write(1), lambda: write(1_000_000), checkpoint_if_due,
):
    step()
    print(megabytes(), megabytes("-wal"), end="; ")
"""
    assert Server(tmp_path).shell(SET_UP + steps) == "0 1; 0 1; 0 9; 9 9; 9 4; 9 4; 9 4;"


def test_during_a_checkpoint_even_a_writer_that_knows_none_of_our_locks_is_shut_out(tmp_path):
    steps = """
def write_meanwhile(execute, sql, *rest):
    if "wal_checkpoint" in sql:
        try:
            sqlite3.connect(name, timeout=0).execute("INSERT INTO t VALUES (1)")
        except sqlite3.OperationalError as error:
            print(error)
    return execute(sql, *rest)

watch = lambda connection, **_: connection.execute_wrappers.append(write_meanwhile)
connection_created.connect(watch)
write(5_000_000)
checkpoint_if_due()
print(megabytes())
"""
    assert Server(tmp_path).shell(SET_UP + steps).splitlines() == ["database is locked", "5"]
