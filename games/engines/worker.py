"""The life of a solver process."""

import ctypes
import multiprocessing
import os
import platform
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from multiprocessing.connection import Connection
from pathlib import Path

from games.engines.compiler import NotCompiled, find_a_cache, loading_only

# Beside a busy program on Linux, 5 leaves it a quarter of a core. 19 would leave a seventieth.
NICENESS = 5
# On top of that. Where the two must share a core, a hint gets two thirds of it.
_NICER_BEHIND = 3
_LONGEST_CAUSE = 500
_M_MMAP_THRESHOLD, _LARGE_BLOCK = -3, 2**20


class Lane(Enum):
    """A worker has a thread for each, so a job waits only for others of its kind."""

    QUICK = auto()
    SEARCH = auto()
    SUPPLY = auto()
    BEHIND = auto()


class Stage(Enum):
    """What a worker says of itself as it starts."""

    OPEN = auto()
    """It takes jobs, and does those whose kernels are in the cache."""
    UNCOMPILED = auto()
    """It waits to be told that the compiler has ended."""
    READY = auto()


class NotYet:
    """The answer to a job whose kernel is still compiling."""


class Failed:
    """The answer to a job that raised. The process goes on, since another may be under way."""


class CannotStart(Exception):
    """Sent in place of a stage, with the cause in one line."""


def as_a_child(life: Callable[..., None], *arguments: object) -> None:
    # Ctrl+C reaches the whole process group, and is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    life(*arguments)


def work(
    keeper: Connection, lanes: dict[Lane, Connection], warm_up: Callable[[], None], folder: Path
) -> None:
    """Answer jobs until the server's end of the pipe shuts.

    The kernels let go of the interpreter, so no lane waits for another.
    """
    # A hint needs the interpreter after each call of a kernel, and waits this long for it.
    sys.setswitchinterval(0.0002)
    if platform.libc_ver()[0] == "glibc":
        # Left to itself it keeps freed blocks of up to 32 MB, and each lane's apart.
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
    with suppress(EOFError, OSError):
        try:
            _start(keeper, lanes, warm_up, folder)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            keeper.send(CannotStart(" ".join(cause.split())[:_LONGEST_CAUSE]))
            return
        # Only now, since players are waiting for the kernels. On Linux, each thread has its own.
        if hasattr(os, "nice"):
            os.nice(NICENESS)
        keeper.send(Stage.READY)
        keeper.recv()


def _start(
    keeper: Connection, lanes: dict[Lane, Connection], warm_up: Callable[[], None], folder: Path
) -> None:
    find_a_cache(folder)
    with loading_only():
        for lane in lanes.items():
            threading.Thread(target=_answer, args=lane, daemon=True).start()
        keeper.send(Stage.OPEN)
        with suppress(NotCompiled):
            warm_up()
            return
        keeper.send(Stage.UNCOMPILED)
        keeper.recv()
    # What the compiler could not save, as on a full disk, is compiled here after all.
    warm_up()


def _answer(lane: Lane, connection: Connection) -> None:
    if sys.platform == "linux":
        os.nice(NICENESS + _NICER_BEHIND * (lane is Lane.BEHIND))
    with suppress(EOFError, OSError):
        while True:
            job, arguments = connection.recv()
            try:
                answer = job(*arguments)
            except NotCompiled:
                answer = NotYet()
            except Exception:
                traceback.print_exc()
                answer = Failed()
            connection.send(answer)


def _end_with_the_server() -> None:
    """A server that is killed cannot stop its children, and one may be deep in a long job."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
