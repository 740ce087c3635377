"""One line for each thing that an operator would want to know."""

import logging
import os
from typing import Any

from yukon_site.commands import CommandError

_LEVELS = ("debug", "info", "warning", "error")


class OneLine(logging.Formatter):
    """Escapes control characters, so that nothing a visitor sent can pose as another entry."""

    def formatMessage(self, record: logging.LogRecord) -> str:
        line = super().formatMessage(record)
        return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in line)

    def formatException(self, ei: Any) -> str:
        return "  " + super().formatException(ei).replace("\n", "\n  ").replace("\r", "")


def configuration() -> dict[str, Any]:
    level = os.environ.get("YUKON_LOG", "warning").lower()
    if level not in _LEVELS:
        raise CommandError(f"YUKON_LOG is {level!r}; it should be one of {', '.join(_LEVELS)}")
    line = "%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s"
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"()": OneLine, "fmt": line}},
        "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
        "root": {"handlers": ["console"], "level": level.upper()},
        "loggers": {
            "django": {"handlers": []},
            # A refused move is a 4xx, and part of ordinary play.
            "django.request": {"level": "ERROR"},
            # These visitors get a clear refusal, and there is nothing for an operator to mend.
            "django.security.RequestDataTooBig": {"level": "CRITICAL"},
            "django.security.TooManyFieldsSent": {"level": "CRITICAL"},
            "django.security.TooManyFilesSent": {"level": "CRITICAL"},
            "django.security.DisallowedHost": {"level": "CRITICAL"},
            # An outage is reported once by our own code; these would repeat it every second.
            "channels_redis": {"level": "CRITICAL"},
            "psycopg.pool": {"level": "ERROR"},
        },
    }
