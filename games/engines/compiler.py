"""One process compiles the kernels, and ends. The others load them from Numba's cache.

Whoever compiles keeps the compiler's memory for life, and that is more than all else that it needs.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from games import coach, solver
from games.rules import deal

# Each kernel is saved as it is compiled, so a slow machine gets further at each try.
COMPILE_SECONDS = 600.0


class NotCompiled(Exception):
    """A kernel is not in the cache yet."""


def warm_up() -> None:
    """Every kernel that the site's jobs use, the most wanted first."""
    coach.warm_up()
    solver.warm_up()
    coach.grade(deal("cells", 1))


def compile_kernels(warm_up: Callable[[], None], folder: Path) -> None:
    """Servers that share `folder` take turns, so all but the first find the work done."""
    # An empty SQLite file is a lock that works on every system, and that a killed process lets go.
    # After a failure, the worker compiles for itself, and reports the cause if it fails too.
    with (
        suppress(Exception),
        closing(sqlite3.connect(folder / "compiling.lock", timeout=COMPILE_SECONDS)) as lock,
    ):
        lock.execute("BEGIN EXCLUSIVE")
        find_a_cache(folder)
        warm_up()


def find_a_cache(folder: Path) -> None:
    """Before any kernel is imported. Where Numba can write nowhere else, it gets `folder`."""
    from numba.core import config

    from games.solver.kernel import caching, compiling

    try:
        caching.MendingCache(compiling.fingerprint)  # type: ignore[no-untyped-call]
    except RuntimeError:
        os.environ["NUMBA_CACHE_DIR"] = str(folder / "compiled")
        config.reload_config()  # type: ignore[no-untyped-call]


@contextmanager
def loading_only() -> Iterator[None]:
    """On every thread, a kernel that would have to be compiled raises `NotCompiled`."""
    from numba.core import event

    class Refusal(event.Listener):
        def on_start(self, _: object) -> None:
            raise NotCompiled

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Refusal()):
        yield
