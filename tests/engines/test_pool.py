import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue

import pytest

from games import coach
from games.engines import jobs
from games.engines import pool as pools
from games.engines.pool import CRASHED, OFF, Pool, Unavailable
from games.rules import deal
from games.rules.variants import VARIANTS
from tests.engines.kernels import loaded_kernels

# A first start compiles the solver.
PATIENCE = 240
LANES = ["run", "search", "run_for_supply", "run_behind"]


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    started = Pool()
    started.start(1, tmp_path_factory.mktemp("pool"))
    assert started.run(abs, -1) == 1, "a job waits for the start"
    assert started.ready.wait(PATIENCE)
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
    assert pool.run(os.getpid) == first != os.getpid()


def test_a_job_that_raises_fails_alone(pool):
    first = pool.run(os.getpid)
    with pytest.raises(Unavailable, match=CRASHED):
        pool.run_behind(int, "no number")
    assert pool.run(os.getpid) == pool.run_behind(os.getpid) == first


def test_a_worker_that_dies_at_work_or_idle_is_logged_and_replaced(request, tmp_path, monkeypatch):
    # It has no kernels to load at each start.
    pool, lines = Pool(os.getpid), SimpleQueue()
    request.addfinalizer(pool.stop)
    pool.start(1, tmp_path)
    monkeypatch.setattr(pools.logger, "warning", lambda text, *parts: lines.put(text % parts))
    assert pool.ready.wait(PATIENCE)
    first = pool.run(os.getpid)
    with pytest.raises(Unavailable, match=CRASHED):
        pool.run(os._exit, 1)
    assert "died or hung" in lines.get(timeout=PATIENCE)
    assert pool.ready.wait(PATIENCE)
    os.kill(second := pool.run_behind(os.getpid), signal.SIGKILL)
    assert "died or hung (exit code -9)" in lines.get(timeout=PATIENCE)
    assert pool.ready.wait(PATIENCE)
    assert len({first, second, pool.run(os.getpid)}) == 3


@pytest.mark.parametrize("lane", LANES)
def test_jobs_wait_their_turn_and_hold_up_no_other_kind(pool, holding, threads, monkeypatch, lane):
    monkeypatch.setattr(pools, "_LOOK_AGAIN_SECONDS", 0.001)
    with holding(run := getattr(pool, lane)):
        waiting = [threads.submit(run, abs, -n) for n in range(6)]
        assert [getattr(pool, other)(abs, -7) for other in LANES if other != lane] == [7] * 3
        assert not any(each.done() for each in waiting)
    assert [each.result() for each in waiting] == list(range(6))


def test_no_job_needs_a_kernel_that_the_compiler_leaves_out(pool):
    before = pool.run(loaded_kernels)
    for variant in VARIANTS:
        while not (proved := pool.run(jobs.prove_a_deal, variant, False)):
            continue
        start = deal(variant, proved[0])
        moves = pool.run(coach.play_out, start, 1, 0)[:12]
        pool.run(jobs.review_by_coach, start, moves, True)
        pool.run(jobs.performance_by_coach, start, moves)
    pool.run(coach.find_puzzle, "yukon", 2, 2)
    assert pool.run(loaded_kernels) == before
