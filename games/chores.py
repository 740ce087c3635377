"""Work that the server does by itself, again and again. An app lists its own in `chores.py`.

Every process does every chore, so each must be safe to do twice at once.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, NamedTuple

from django.apps import apps
from django.db import Error, close_old_connections, connection
from django.utils.module_loading import module_has_submodule

logger = logging.getLogger(__name__)

_AFTER_A_FAILURE = 3

stopping = threading.Event()
"""Set when the server stops, for a chore that takes long."""


class Chore(NamedTuple):
    what: str
    """Ends the sentence "Could not …"."""
    do: Callable[[], object]
    every: float
    first: float | None = None
    """Seconds until the first time, if not `every`."""


def from_every_app(module: str, name: str) -> list[Any]:
    """The list of that name in each app's module of that name, from the top app down."""
    found = [app for app in apps.get_app_configs() if module_has_submodule(app.module, module)]
    lists = (getattr(import_module(f"{app.name}.{module}"), name, []) for app in found)
    return [each for listed in lists for each in listed]


@contextmanager
def chores_running() -> Iterator[None]:
    stopping.clear()
    threads = [
        threading.Thread(target=_keep_doing, args=[chore], name=chore.what, daemon=True)
        for chore in from_every_app("chores", "CHORES")
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        for thread in threads:
            thread.join(timeout=1)


def _keep_doing(chore: Chore) -> None:
    wait = chore.every if chore.first is None else chore.first
    while not stopping.wait(wait):
        wait = chore.every if attempt(chore.what, chore.do) else max(chore.every, _AFTER_A_FAILURE)


def give_back_connection() -> None:
    """Before a long wait: on PostgreSQL the chores share three. The next query takes another."""
    if not connection.in_atomic_block:
        close_old_connections()


def attempt(what: str, do: Callable[[], object]) -> bool:
    try:
        do()
        return True
    except Error as error:
        logger.warning("Could not %s; will try again: %s", what, error)
    except Exception:
        # On its way out, Python ends any process that a chore was waiting for.
        if not stopping.is_set():
            logger.exception("Could not %s; will try again", what)
    finally:
        close_old_connections()
    return False
