"""Seconds of computing in the server's own process, without holding up other players' moves."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# A move needs the interpreter some dozens of times, and each time waits this long for a thread
# that computes. Python's usual 5 ms would add up to a fifth of a second.
_SWITCH_SECONDS = 0.0005

_turn = threading.Lock()


class Occupied(Exception):
    """Other long work is under way."""


@contextmanager
def long_work() -> Iterator[None]:
    """One at a time, since each such thread adds to every move's wait. Others are turned away."""
    if not _turn.acquire(blocking=False):
        raise Occupied
    usual = sys.getswitchinterval()
    sys.setswitchinterval(min(usual, _SWITCH_SECONDS))
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
        _turn.release()
