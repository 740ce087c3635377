"""Rate limits, counted in Redis if there is one, so that all processes share them."""

import functools
import hashlib
import ipaddress
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from games.words import gettext, gettext_noop, ngettext

if TYPE_CHECKING:
    from redis import Redis

logger = logging.getLogger(__name__)

# While Redis is away each process counts for itself, and no request waits to find that out again.
_RETRY_SECONDS = 5
_shared_from = 0.0

ROOM = 10
"""How many browsers' allowances the whole of an address has, where people may share one."""

_TOO_MANY = {
    "moves": gettext_noop("That is too many moves in a short time."),
    "games": gettext_noop("That is too many new games in a short time."),
    "branches": gettext_noop("That is too many new games in a short time."),
    "guests": gettext_noop("That is too many new visitors from your network in a short time."),
    "solver": gettext_noop("That is too many questions for the solver in a short time."),
    "writes": gettext_noop("That is too many changes in a short time."),
    "cheers": gettext_noop("That is too many cheers in a short time."),
    "suggestions": gettext_noop("That is too many suggestions in a short time."),
    "calls": gettext_noop("That is too many calls for help in a short time."),
    "invitations": gettext_noop("That is too many invitations in a short time."),
    "feedback": gettext_noop("That is too many messages in a short time."),
    "sign_ins": gettext_noop("That is too many sign-ins in a short time."),
    "sign_ins_by_name": gettext_noop("That is too many sign-ins in a short time."),
    "codes": gettext_noop("That is too many wrong codes and keys from your network."),
    "missed_days": gettext_noop("That is too many deals for past days in a short time."),
    "exports": gettext_noop("That is too many downloads in a short time."),
    "mails": gettext_noop("That is too many emails in a short time."),
}


class TooFast(Exception):
    """Answered with 429. The message is for the player."""

    def __init__(self, limit: str, seconds: int) -> None:
        if seconds < 100:
            wait = ngettext(
                "Try again in {count} second.", "Try again in {count} seconds.", seconds
            )
        else:
            minutes = round(seconds / 60)
            wait = ngettext(
                "Try again in {count} minute.", "Try again in {count} minutes.", minutes
            )
        super().__init__(f"{gettext(_TOO_MANY[limit])} {wait}")
        self.seconds = seconds


@contextmanager
def spend_if_wrong(limit: str, who: object) -> Iterator[None]:
    """As `spend`, but given back unless the block raises. Tries under way count meanwhile."""
    key = spend(limit, who)
    yield
    if key:
        _count(key, settings.RATES[limit][1], -1)


def spend_in_a_room(limit: str, address: str, browser: str) -> None:
    """The browser's own count comes first, so one that runs away uses up nobody else's share.

    The address counts too, since a program can say that it is any number of browsers.
    """
    spend(limit, (address, browser))
    spend(limit, address, shares=ROOM)


def spend(limit: str, who: object, *, shares: int = 1) -> str | None:
    """Count one use of `settings.RATES[limit]` by `who`, or raise `TooFast`.

    Returns the key that it was counted under, unless the limit is lifted.
    """
    allowed, period = settings.RATES[limit]
    if not (allowed := allowed * shares):
        return None
    window, elapsed = divmod(int(time.time()), period)
    digest = hashlib.blake2s(str(who).encode(errors="replace"), digest_size=12).hexdigest()
    key = f"yukon:rate:{limit}:{digest}:{window}"
    used = _count(key, period)
    if used == allowed + 1:
        logger.warning("The limit on %s was reached (by %s)", limit, digest[:8])
    if used > allowed:
        raise TooFast(limit, period - elapsed)
    return key


def address_of(request: HttpRequest) -> str:
    return network_of(str(request.META.get("REMOTE_ADDR", "")))


def network_of(address: str) -> str:
    """One IPv6 connection has a whole /64 of addresses to choose from."""
    if ":" not in address or "." in address:
        return address
    try:
        return str(ipaddress.ip_network((address, 64), strict=False))
    except ValueError:
        return address


def _count(key: str, period: int, by: int = 1) -> int:
    global _shared_from
    if settings.REDIS_URL and time.monotonic() >= _shared_from:
        from redis import RedisError

        try:
            # One round trip. Django's cache takes two, and makes a client for each.
            both = _redis().pipeline(transaction=False)
            both.incr(key, by)
            both.expire(key, period)
            return int(both.execute()[0])
        except RedisError:
            _shared_from = time.monotonic() + _RETRY_SECONDS
    try:
        return cache.incr(key, by)
    except ValueError:
        return by if cache.add(key, by, period) else cache.incr(key, by)


@functools.cache
def _redis() -> "Redis":
    from redis import ConnectionPool, Redis

    patience = {"socket_connect_timeout": 0.2, "socket_timeout": 0.2}
    return Redis(connection_pool=ConnectionPool.from_url(settings.REDIS_URL, **patience))
