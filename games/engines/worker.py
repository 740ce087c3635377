"""The life of a solver process."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from games import coach

# Beside a busy program on Linux, 5 leaves it a quarter of a core. 19 would leave a seventieth.
NICENESS = 5
# On top of that. Where the two must share a core, a hint gets two thirds of it.
_NICER_BEHIND = 3
# Enough to load kernels that were compiled before.
_PATIENCE_SECONDS = 3
_LONGEST_CAUSE = 500


class NotYet:
    """The answer to a job whose kernel is still compiling."""


class Failed:
    """The answer to a job that raised. The process goes on, since another may be under way."""


class CannotStart(Exception):
    """Sent in place of "ready", with the cause in one line."""


def work(connection: Connection, behind: Connection, warm: bool) -> None:
    """Say when the kernels are ready, then answer jobs until the server's end of the pipe shuts.

    Each pipe has a thread. The kernels let go of the interpreter, so neither waits for the other.
    """
    # Ctrl+C reaches the whole process group, and is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    # On a first start, Yukon's players need not wait for the stock's kernels to compile.
    the_rest = threading.Thread(target=coach.warm_up, daemon=True)
    if warm:
        try:
            coach.warm_up(["yukon"])
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            connection.send(CannotStart(" ".join(cause.split())[:_LONGEST_CAUSE]))
            return
        the_rest.start()
    # Only now, since players are waiting for the kernels.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    # A hint needs the interpreter after each call of a kernel, and waits this long for it.
    sys.setswitchinterval(0.0002)
    threading.Thread(target=_answer_behind, args=(behind, the_rest), daemon=True).start()
    with suppress(OSError):
        connection.send("ready")
    _answer(connection, the_rest)


def _answer_behind(connection: Connection, compiling: threading.Thread) -> None:
    # Elsewhere, niceness is the whole process's.
    if sys.platform == "linux":
        os.nice(_NICER_BEHIND)
    _answer(connection, compiling)


def _answer(connection: Connection, compiling: threading.Thread) -> None:
    with suppress(EOFError, OSError):
        while True:
            job, arguments = connection.recv()
            early = any(map(_has_a_stock, arguments)) and _outlasts_patience(compiling)
            try:
                answer = NotYet() if early else job(*arguments)
            except Exception:
                traceback.print_exc()
                answer = Failed()
            connection.send(answer)


def _end_with_the_server() -> None:
    """A server that is killed cannot stop its workers, and one may be deep in a long job."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _has_a_stock(argument: Any) -> bool:
    """A job is about a position or a table, or a list of them."""
    subject = argument[0] if isinstance(argument, list) and argument else argument
    return hasattr(subject, "variant") and subject.variant.has_stock


def _outlasts_patience(thread: threading.Thread) -> bool:
    if thread.is_alive():
        thread.join(_PATIENCE_SECONDS)
    return thread.is_alive()
