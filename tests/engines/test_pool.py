import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue

import pytest

from games.engines import pool as pools
from games.engines.pool import BUSY, CRASHED, WARMING_UP, Pool, Unavailable

# A first start compiles the solver.
PATIENCE = 240


@pytest.fixture
def pool():
    started = Pool()
    started.start(1)
    yield started
    started.stop()


def test_the_pool_warms_up_runs_low_in_its_own_process_and_survives_a_crash(pool):
    with pytest.raises(Unavailable, match=WARMING_UP):
        pool.run(os.getpid)
    assert pool.ready.wait(PATIENCE)
    first = pool.run(os.getpid)
    assert first != os.getpid()
    assert pool.run(os.nice, 0) == min(19, os.nice(0) + 5)

    assert pool.run_aside(os.getpid) not in (first, os.getpid())
    assert pool.run(os.getpid) == first

    with pytest.raises(Unavailable, match=CRASHED):
        pool.run(os._exit, 1)
    assert pool.ready.wait(PATIENCE)
    assert pool.run(os.getpid) not in (first, os.getpid())


def test_a_worker_killed_while_idle_is_logged_and_replaced_before_anyone_asks(pool, monkeypatch):
    lines = SimpleQueue()
    monkeypatch.setattr(pools.logger, "warning", lambda text, *parts: lines.put(text % parts))
    assert pool.ready.wait(PATIENCE)
    first = pool.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    assert "died or hung (exit code -9)" in lines.get(timeout=PATIENCE)
    assert pool.ready.wait(PATIENCE)
    assert pool.run(os.getpid) != first


def test_a_busy_pool_turns_callers_away(pool, tmp_path, monkeypatch):
    monkeypatch.setattr(pools, "QUEUE_SECONDS", 0.01)
    assert pool.ready.wait(PATIENCE)
    gate = tmp_path / "gate"
    os.mkfifo(gate)
    with ThreadPoolExecutor(1) as thread:
        held = thread.submit(pool.run, Path.read_text, gate)
        # Opening returns once the worker is inside the job, and closing lets it finish.
        with gate.open("w") as opened:
            with pytest.raises(Unavailable, match=BUSY):
                pool.run(os.getpid)
            opened.write("done")
        assert held.result() == "done"
