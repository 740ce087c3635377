"""Real servers, killed and stopped in the middle of things."""

import os
import random
import select
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.ops.company import Company
from tests.ops.load import UNLIMITED, Load, stored_games
from tests.remote import Remote, frame_with
from tests.server import IDLE_SOLVER, Server
from tests.services import needs_services
from yukon_site.services import PAGE_THREADS

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")
COUNTDOWN_SECONDS = 5
FIRST_BEAT = """
from games.races.models import Run
print(Run.objects.get(racer__player__computer_level=5).script[0][0])
"""


def test_after_sigkill_under_load_every_acknowledged_move_is_there_once(database, tmp_path):
    kills = 20 if os.environ.get("YUKON_TEST_ALL") == "1" else 2
    env = database | UNLIMITED | {"YUKON_SOLVER_WORKERS": "1"}
    server = Server(tmp_path, env=env).prepare(IDLE_SOLVER)
    chance, load = random.Random(kills), Load(server, players=8)
    with server:
        server.wait_for_solver()
        with Company(server, pause=0, serving=load.serving) as company, load:
            # The computer's game is written out, and goes on without it.
            server.env["YUKON_SOLVER_WORKERS"] = "0"
            # Its first look at the deal takes a random time, which may outlast this test.
            server.move_clock(COUNTDOWN_SECONDS + int(server.shell(FIRST_BEAT)) / 1000)
            for _ in range(kills):
                load.wait_for(chance.randint(10, 60))
                server.process.kill()
                load.serving.clear()
                server.stop(kill=True)
                server.move_clock(10)
                server.start()
                load.serving.set()
            load.wait_for(50)
            company.wait_for_a_round()
    games = stored_games(server)
    for game, commands in load.acknowledged.items():
        stored = games.get(game, [])
        assert stored[: len(commands)] == commands
        # One more may have been stored, with its answer lost and not asked for again.
        assert len(stored) <= len(commands) + 1
    assert any(commands[:1] == ["script-1"] for commands in games.values()), "the computer played"
    assert server.log.read_text() == ""


def test_sigterm_answers_the_move_in_flight_closes_sockets_and_exits_with_0(tmp_path):
    with Server(tmp_path).prepare("") as server:
        player = Remote(server)
        player.open("/yukon/1")
        player.play("5C-7")
        body = urlencode({"id": "last", "version": 1, "move": "AS-7"})
        head = [
            f"POST {player.address}/move HTTP/1.1",
            "Host: 127.0.0.1",
            "Cookie: " + "; ".join(f"{k}={v}" for k, v in player.http.cookies.items()),
            f"X-CSRFToken: {player.http.cookies['csrftoken']}",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
            # Its answer proves that the server has begun on this request.
            "Expect: 100-continue",
        ]
        with (
            Remote(server).socket(player.address) as watching,
            socket.create_connection(("127.0.0.1", server.port), timeout=60) as line,
            line.makefile("rb") as reply,
        ):
            frame_with(watching, 'data-version="1"')
            line.sendall("\r\n".join([*head, "", ""]).encode())
            assert b"100 Continue" in reply.readline()
            server.process.terminate()
            with pytest.raises(ConnectionClosed, match="1012"):
                frame_with(watching, "words that never come")
            line.sendall(body.encode())
            answer = reply.read().decode()
        assert "200 OK" in answer
        assert 'data-version="2"' in answer
        assert server.process.wait(timeout=60) == 0
    assert stored_games(server)[player.address][-1] == "last"
    assert server.log.read_text() == ""


@on_linux
@needs_services
@pytest.mark.parametrize("kill", [False, True], ids=["SIGTERM", "SIGKILL"])
def test_no_solver_process_outlives_the_server(tmp_path, kill):
    # With no supply, its solver process is at work. The other child is multiprocessing's own.
    with Server(tmp_path, env={"YUKON_SOLVER_WORKERS": "1"}) as server:
        server.wait_for_solver()
        lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
        children = [os.pidfd_open(int(pid)) for path in lists for pid in path.read_text().split()]
        server.stop(kill=kill)
    assert len(children) >= 2
    assert server.process.returncode == (-9 if kill else 0)
    for child in children:
        assert select.select([child], [], [], 120)[0], "a child process is still running"
        os.close(child)
    assert "ERROR" not in server.log.read_text()


@needs_services
def test_the_first_requests_after_postgresql_restarts_are_answered(postgres, tmp_path):
    url = postgres.new_database()
    with Server(tmp_path, env={"DATABASE_URL": url}) as server, ThreadPoolExecutor(6) as threads:
        visitors = [Remote(server) for _ in range(6)]
        with psycopg.connect(url) as blocker:
            # Requests that wait at once make the pool grow, so that many connections go stale.
            blocker.execute("LOCK TABLE play_game")
            held = threads.map(lambda visitor: visitor.open("/healthz"), visitors)
            waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
            deadline = time.monotonic() + 60
            while blocker.execute(waiting).fetchone()[0] < PAGE_THREADS:
                assert time.monotonic() < deadline, "the requests did not reach the database"
        list(held)
        postgres.stop()
        postgres.start()
        assert [visitor.open("/healthz").status_code for visitor in visitors] == [200] * 6
