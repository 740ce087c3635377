"""While the database cannot take a move, its sender is told to try again, and then it is stored.

`browser/table/test_queue.py` shows that a browser does try again.
"""

import resource
import sys
from contextlib import contextmanager

import pytest

from tests.golden import DEAL
from tests.ops.load import stored_games
from tests.remote import Remote
from tests.server import Server
from tests.services import needs_services


def play_through(outage, server):
    player = Remote(server)
    player.open(DEAL)
    player.send("AD-F", id="before")
    with outage:
        refused = player.send("9S-2", id="during")
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "2")
    assert "The database is away or full" in refused.text
    for move, name in [("9S-2", "during"), ("AS-F", "after")]:
        player.send(move, id=name).raise_for_status()
    assert stored_games(server)[player.address] == ["before", "during", "after"]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_moves_made_while_sqlite_is_full_arrive_once_there_is_room(tmp_path):
    @contextmanager
    def full():
        size = (tmp_path / "data" / "yukon.sqlite3-wal").stat().st_size
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)

    with Server(tmp_path).prepare("") as server:
        play_through(full(), server)
    assert "Traceback" not in server.log.read_text()


@needs_services
def test_moves_made_while_postgresql_is_away_arrive_once_it_is_back(postgres, tmp_path):
    @contextmanager
    def away():
        postgres.stop()
        try:
            yield
        finally:
            postgres.start()

    with Server(tmp_path, env={"DATABASE_URL": postgres.new_database()}) as server:
        play_through(away(), server)
    assert "The database failed" in server.log.read_text()
