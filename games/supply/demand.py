"""What this process has lately been asked for, so that its refill starts at once, and there."""

import threading
import time

_LATELY_SECONDS = 30

news = threading.Event()
"""Set when a shelf may have run short, until the refill looks."""
_asked_at: dict[str, float] = {}


def note_demand(variant: str) -> None:
    """For its secret deals."""
    _asked_at[variant] = time.monotonic()
    news.set()


def is_in_demand(variant: str) -> bool:
    return variant in _asked_at and time.monotonic() < _asked_at[variant] + _LATELY_SECONDS
