"""A solver that cannot start is reported, and starts once the cause is gone."""

import errno
from queue import SimpleQueue

import pytest

from games.engines import pool as pools
from games.engines.pool import CRASHED, Pool, Unavailable
from tests.engines.test_pool import PATIENCE
from yukon_site.ops import health


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(pools, "RESTART_SECONDS", 0.01)
    monkeypatch.setattr(health, "pool", started := Pool())
    monkeypatch.setattr(health.hub, "is_healthy", lambda: True)
    yield started
    started.stop()


@pytest.fixture
def errors(monkeypatch):
    lines = SimpleQueue()
    monkeypatch.setattr(pools.logger, "error", lambda text, *parts: lines.put(text % parts))
    return lines


@pytest.fixture
def probe(client, db):
    def ask():
        reply = client.get("/healthz")
        return reply.status_code, reply.text.splitlines()[-1]

    return ask


def test_the_log_and_healthz_report_a_solver_that_cannot_start_until_it_does(
    pool, errors, probe, tmp_path, monkeypatch, capfd
):
    assert probe() == (200, "solver: off")
    # A solver process inherits this path.
    monkeypatch.syspath_prepend(tmp_path)
    (broken := tmp_path / "numba.py").write_text("raise ImportError('half\\ninstalled')")
    pool.start(2, tmp_path)
    assert errors.get(timeout=PATIENCE).endswith("The cause: ImportError: half installed")
    assert probe() == (503, "solver: failed")
    with pytest.raises(Unavailable, match=CRASHED):
        pool.run(print)
    broken.rename(tmp_path / "mended")
    assert pool.ready.wait(PATIENCE)
    assert probe() == (200, "solver: ok")
    assert "Traceback" not in capfd.readouterr().err


def test_a_process_that_dies_as_it_starts_is_reported(pool, errors, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "numba.py").write_text("import os; os._exit(7)")
    pool.start(1, tmp_path)
    assert "(exit code 7)" in errors.get(timeout=PATIENCE)


def test_a_system_that_refuses_a_process_is_reported_once_and_asked_again(
    pool, errors, probe, monkeypatch, tmp_path
):
    tries, go_on = SimpleQueue(), SimpleQueue()

    def refuse(*_):
        tries.put(go_on.get(timeout=PATIENCE) if pool.state == "starting" else None)
        raise OSError(errno.ENOMEM, "Cannot allocate memory")

    monkeypatch.setattr(pools, "Worker", refuse)
    pool.start(1, tmp_path)
    assert probe() == (200, "solver: starting")
    go_on.put(None)
    for _ in range(3):
        tries.get(timeout=PATIENCE)
    assert "Cannot allocate memory" in errors.get_nowait()
    assert errors.empty()
