"""What was given to the solver's page and is too long for a link, kept under a short key."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256

from django.utils import timezone

from games.help.models import LongInput
from games.transactions import writing

_reading = threading.Lock()
MOST_KEPT = 200


def keep(text: str) -> str:
    key = sha256(text.encode()).hexdigest()[:32]
    with writing():
        LongInput.objects.update_or_create(
            key=key, defaults={"text": text, "given_at": timezone.now()}
        )
        oldest = LongInput.objects.order_by("-given_at").values_list("pk", flat=True)[MOST_KEPT:]
        LongInput.objects.filter(pk__in=list(oldest)).delete()
    return key


def kept(key: str) -> str:
    """Empty once it has gone."""
    found = LongInput.objects.filter(key=key).first() if key.isalnum() else None
    return found.text if found else ""


class Occupied(Exception):
    """Another long input is being read."""


@contextmanager
def reading_one() -> Iterator[None]:
    """One at a time, since each such thread adds to every move's wait. Others are turned away."""
    if not _reading.acquire(blocking=False):
        raise Occupied
    try:
        yield
    finally:
        _reading.release()
