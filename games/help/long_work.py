"""Seconds of computing in the server's own process, without holding up other players' moves."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_turn = threading.Lock()


class Occupied(Exception):
    """Other long work is under way."""


@contextmanager
def long_work() -> Iterator[None]:
    """One at a time, since each such thread adds to every move's wait. Others are turned away."""
    if not _turn.acquire(blocking=False):
        raise Occupied
    try:
        yield
    finally:
        _turn.release()
