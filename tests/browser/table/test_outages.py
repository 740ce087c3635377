"""While the database cannot take moves, the browser keeps them, and delivers them afterwards."""

import resource
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.table.test_queue import TEN, all_arrive_once_in_order
from tests.browser.wire import NETWORK_ERRORS
from tests.ops.load import stored_games
from tests.server import Server
from tests.services import needs_services


def play_through(outage, server, people):
    player = people(server, with_clock=True).resume("/yukon/743", " ".join(TEN[:2]))
    player.excuse(f"503|{NETWORK_ERRORS}")
    with outage:
        with player.page.expect_response("**/move") as first:
            player.key_in(TEN[2])
        assert (first.value.status, first.value.headers["retry-after"]) == (503, "2")
        assert "The database is away or full" in first.value.text()
        for move in TEN[3:5]:
            player.key_in(move)
        expect(player.skip_a_pause().page.locator("#unsent")).to_be_visible()
        assert player.version == 2
    all_arrive_once_in_order(player.skip_a_pause(), TEN[:5])
    assert len(stored_games(server)[player.game_address]) == 6
    player.page.close()


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_moves_made_while_sqlite_is_full_arrive_once_there_is_room(people, tmp_path):
    @contextmanager
    def full():
        size = (tmp_path / "data" / "yukon.sqlite3-wal").stat().st_size
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)

    with Server(tmp_path).prepare("") as server:
        play_through(full(), server, people)
    assert "Traceback" not in server.log.read_text()


@needs_services
def test_moves_made_while_postgresql_is_away_arrive_once_it_is_back(people, postgres, tmp_path):
    @contextmanager
    def away():
        postgres.stop()
        try:
            yield
        finally:
            postgres.start()

    with Server(tmp_path, env={"DATABASE_URL": postgres.new_database()}) as server:
        play_through(away(), server, people)
    assert "The database failed" in server.log.read_text()
