import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue

import pytest

from games.engines import pool as pools
from games.engines.pool import BUSY, CRASHED, OFF, WARMING_UP, Pool, Unavailable

# A first start compiles the solver.
PATIENCE = 240


@pytest.fixture(scope="module")
def pool():
    started = Pool()
    started.start(1)
    with pytest.raises(Unavailable, match=WARMING_UP):
        started.run(os.getpid)
    assert started.run_behind(abs, -1) == 1, "a job behind waits for the start"
    yield started
    started.stop()
    with pytest.raises(Unavailable, match=OFF):
        started.run_behind(os.getpid)


@pytest.fixture
def threads():
    with ThreadPoolExecutor(8) as executor:
        yield executor


@pytest.fixture
def holding(threads, tmp_path):
    """Keeps a worker inside a job."""

    @contextmanager
    def hold(run):
        os.mkfifo(gate := tmp_path / "gate")
        held = threads.submit(run, Path.read_text, gate)
        # Opening returns once the worker is inside the job, and closing lets it finish.
        with gate.open("w") as opened:
            yield
            opened.write("done")
        assert held.result() == "done"

    return hold


def test_jobs_run_low_in_a_process_of_their_own(pool):
    first = pool.run(os.getpid)
    assert pool.run(os.nice, 0) == min(19, os.nice(0) + 5)
    if sys.platform == "linux":
        assert pool.run_behind(os.nice, 0) == min(19, os.nice(0) + 8)
    assert len({first, os.getpid(), pool.run_aside(os.getpid)}) == 3
    assert pool.run(os.getpid) == first


def test_a_job_that_raises_fails_alone(pool):
    first = pool.run(os.getpid)
    with pytest.raises(Unavailable, match=CRASHED):
        pool.run_behind(int, "no number")
    assert pool.run(os.getpid) == pool.run_behind(os.getpid) == first


def test_a_worker_that_dies_at_work_or_idle_is_logged_and_replaced(pool, monkeypatch):
    lines = SimpleQueue()
    monkeypatch.setattr(pools.logger, "warning", lambda text, *parts: lines.put(text % parts))
    first = pool.run(os.getpid)
    with pytest.raises(Unavailable, match=CRASHED):
        pool.run(os._exit, 1)
    assert "died or hung" in lines.get(timeout=PATIENCE)
    os.kill(second := pool.run_behind(os.getpid), signal.SIGKILL)
    assert "died or hung (exit code -9)" in lines.get(timeout=PATIENCE)
    assert pool.ready.wait(PATIENCE)
    assert len({first, second, pool.run(os.getpid)}) == 3


def test_a_busy_pool_turns_callers_away(pool, holding, monkeypatch):
    monkeypatch.setattr(pools, "QUEUE_SECONDS", 0.01)
    with holding(pool.run), pytest.raises(Unavailable, match=BUSY):
        pool.run(os.getpid)


def test_jobs_behind_wait_their_turn_and_hold_up_no_hint(pool, holding, threads, monkeypatch):
    monkeypatch.setattr(pools, "QUEUE_SECONDS", 0.01)
    with holding(pool.run_behind):
        waiting = [threads.submit(pool.run_behind, abs, -n) for n in range(6)]
        assert pool.run(abs, -7) == 7
        assert not any(each.done() for each in waiting)
    assert [each.result() for each in waiting] == list(range(6))


def test_a_rush_of_quick_jobs_is_not_turned_away(pool, threads, monkeypatch):
    monkeypatch.setattr(pools, "BRISK_SECONDS", PATIENCE)
    assert list(threads.map(lambda n: pool.run(abs, -n), range(200))) == list(range(200))
