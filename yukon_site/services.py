"""Settings for the database, the channel layer and mail."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import dj_database_url

from yukon_site import environment
from yukon_site.commands import CommandError

PAGE_THREADS = 4
_POSTGRES_MOVE_THREADS = 4
# Beyond those for pages and help: for moves, one each for large bodies, sockets and heartbeats, and
# three that the chores share, since each gives its connection back after every round.
_OTHER_CONNECTIONS = _POSTGRES_MOVE_THREADS + 6
LOG_BYTES = 4 * 2**20
"""What SQLite's write-ahead log is cut back to. Past it, a checkpoint is due."""
_PRAGMAS = (
    # With FULL, and on macOS fullfsync, an acknowledged move survives a power cut.
    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; "
    # ops/checkpoints.py says why SQLite must not checkpoint by itself.
    f"PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={LOG_BYTES}"
)


def solver_workers() -> int:
    return environment.number("YUKON_SOLVER_WORKERS", solver_workers_for(os.cpu_count() or 2))


def solver_workers_for(cores: int) -> int:
    """One core is left for the site. Each process takes about 200 MB."""
    return min(2, max(1, cores - 1))


def help_threads() -> int:
    """So many for hints, and as many again for searches: one for each solver process."""
    return max(1, solver_workers())


def move_threads() -> int:
    """SQLite takes one writer at a time, and a second thread only contends for the interpreter."""
    return _POSTGRES_MOVE_THREADS if os.environ.get("DATABASE_URL", "").strip() else 1


def database(data_folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_folder / "yukon.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # IMMEDIATE: a transaction that reads first cannot then fail to get the write lock.
                "init_command": _PRAGMAS,
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    try:
        settings = dict[str, Any](dj_database_url.parse(url))
    except ValueError:
        settings = {}
    if settings.get("ENGINE") != "django.db.backends.postgresql" or not settings["NAME"]:
        raise CommandError("DATABASE_URL should look like postgres://user:password@host:5432/yukon")
    # With the database away, a request is refused in seconds and the browser tries again.
    most = PAGE_THREADS + 2 * help_threads() + _OTHER_CONNECTIONS
    pool = {"min_size": 2, "max_size": most, "timeout": 3, "reconnect_timeout": 5}
    # Only a move's statements are prepared: Django's own cursors never do that.
    defaults = {"connect_timeout": 3, "prepare_threshold": 2}
    settings["OPTIONS"] = {**defaults, **settings.get("OPTIONS", {}), "pool": pool}
    return settings | {"ENGINE": "yukon_site.postgresql"}


def redis_url() -> str:
    url = os.environ.get("REDIS_URL", "").strip()
    try:
        if url:
            _redis_options(url)
    except ValueError:
        raise CommandError("REDIS_URL should look like redis://host:6379/0") from None
    return url


def _redis_options(url: str) -> dict[str, Any]:
    # Loading the client would be a tenth of the start of a site that has no Redis.
    from redis.connection import parse_url

    options: dict[str, Any] = parse_url(url)  # type: ignore[no-untyped-call]
    return options


def channel_layer() -> dict[str, Any]:
    if not (url := redis_url()):
        return {"BACKEND": "games.live.layer.ProcessLayer"}
    # Redis's pub/sub ignores the database's number, so two sites would hear each other.
    prefix = f"yukon{_redis_options(url).get('db') or ''}"
    # The pub/sub layer, because the other one does not outlive a restart of Redis.
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": url, "socket_connect_timeout": 1}], "prefix": prefix},
    }


def mail() -> dict[str, Any]:
    """Django's `EMAIL_` settings from `YUKON_MAIL_URL`, or none."""
    url = os.environ.get("YUKON_MAIL_URL", "").strip()
    if not url:
        return {}
    ports = {"smtp": 25, "smtp+tls": 587, "smtps": 465}
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.hostname and parts.scheme in ports:
            return {
                "EMAIL_HOST": parts.hostname,
                "EMAIL_PORT": parts.port or ports[parts.scheme],
                "EMAIL_HOST_USER": unquote(parts.username or ""),
                "EMAIL_HOST_PASSWORD": unquote(parts.password or ""),
                "EMAIL_USE_TLS": parts.scheme == "smtp+tls",
                "EMAIL_USE_SSL": parts.scheme == "smtps",
                "EMAIL_TIMEOUT": 10,
            }
    raise CommandError("YUKON_MAIL_URL should look like smtp+tls://user:password@mail.example.org")
