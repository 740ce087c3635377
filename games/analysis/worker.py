"""The life of a solver process. It loads no Django."""

import os
import signal
from multiprocessing.connection import Connection

from games import coach


def work(connection: Connection, niceness: int) -> None:
    """Say when the kernels are ready, then answer jobs until the server's end of the pipe shuts."""
    # Ctrl+C reaches the whole process group, and is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    coach.warm_up()
    try:
        connection.send("ready")
        while True:
            job, arguments = connection.recv()
            connection.send(job(*arguments))
    except (EOFError, OSError):
        return
