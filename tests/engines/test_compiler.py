"""A first start: one process compiles, and the pool's load what it has saved."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from numba.core import caching, config

from games.engines.compiler import find_a_cache
from games.engines.pool import WARMING_UP, Pool, Unavailable
from games.solver.kernel.caching import MendingCache
from tests.engines import kernels
from tests.engines.test_pool import PATIENCE


@pytest.fixture
def pool(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    yield (made := Pool(kernels.double))
    made.stop()


def test_a_worker_does_what_it_can_while_it_waits_for_the_compiler_and_compiles_nothing(
    pool, tmp_path
):
    with closing(sqlite3.connect(tmp_path / "compiling.lock")) as another_server:
        another_server.execute("BEGIN EXCLUSIVE")
        pool.start(1, tmp_path)
        assert (pool.run_for_supply(abs, -1), pool.state) == (1, "starting")
        with pytest.raises(Unavailable, match=WARMING_UP):
            pool.run(kernels.double, 2)
    assert pool.run_behind(kernels.double, 2) == 4
    assert pool.ready.wait(PATIENCE)
    assert pool.run(kernels.came_from_the_cache)

    next(tmp_path.rglob("*.nbc")).write_bytes(b"damaged")
    with pytest.raises(Unavailable):
        pool.run(os._exit, 1)
    assert pool.ready.wait(PATIENCE)
    assert pool.run(kernels.came_from_the_cache), "the compiler mends it too"


def test_if_the_compiler_saves_nothing_a_worker_compiles_for_itself(pool, tmp_path):
    pool.start(1, tmp_path / "no such folder")
    assert pool.ready.wait(PATIENCE)
    assert (pool.run(kernels.double, 2), pool.run(kernels.came_from_the_cache)) == (4, False)


def test_where_numba_can_write_nowhere_else_the_sites_folder_is_its_cache(tmp_path, monkeypatch):
    def only_there(locator):
        if not Path(locator.get_cache_path()).is_relative_to(tmp_path):
            raise PermissionError

    with monkeypatch.context() as patch:
        patch.setenv("NUMBA_CACHE_DIR", "")
        patch.setattr(caching._CacheLocator, "ensure_cache_path", only_there)
        find_a_cache(tmp_path)
        found = Path(MendingCache(kernels.double).cache_path)
    config.reload_config()
    assert found.parent == tmp_path / "compiled"
