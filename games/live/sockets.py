"""The one WebSocket consumer. It sends a feed's HTML and ignores whatever comes back."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error
from django.http import parse_cookie

from games.live.feeds import Feed, Update
from games.live.hub import hub
from games.live.inbox import Inbox
from games.rates import network_of

logger = logging.getLogger(__name__)

Opener = Callable[..., Feed | None]
"""Takes the cookies and the route's arguments. Gives the feed, or None to refuse."""

_NO_LONGER_ALLOWED = 4403
_SERVER_ERROR = 1011
_TRY_AGAIN_LATER = 1013

_ALL = "all"
_open_sockets: Counter[str] = Counter()


def feed_socket(open_feed: Opener) -> Any:
    """The ASGI application for one socket route."""
    return _FeedConsumer.as_asgi(open_feed=open_feed)


class _FeedConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    # The hub subscribes for the whole process, so a socket needs no channel of its own.
    channel_layer_alias = None

    def __init__(self, open_feed: Opener) -> None:
        super().__init__()
        self._open_feed = open_feed
        self._follower: asyncio.Task[None] | None = None
        self._network: str | None = None

    async def __call__(self, *arguments: Any) -> None:
        try:
            await super().__call__(*arguments)
        finally:
            if self._network is not None:
                _count_out(self._network)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would hop to a thread first, to close database connections that this never opens.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        address = (self.scope.get("client") or [""])[0]
        if not _same_origin(headers.get(b"origin"), headers.get(b"host")):
            await self.close()
            return
        if _is_full(address):
            await self.accept()
            await self.close(_TRY_AGAIN_LATER, "Too many sockets are open.")
            return
        # Before any wait, or sockets that come at once would all find the same place free.
        self._network = network_of(address)
        _open_sockets.update([self._network, _ALL])
        cookies = parse_cookie(headers.get(b"cookie", ""))
        arguments = self.scope["url_route"]["kwargs"]
        opening = partial(self._open_feed, cookies, **arguments)
        self._open = partial(hub.thread.run, self._open_feed, self.scope["path"], opening)
        try:
            feed = await self._open()
        except Error:
            await self.accept()
            await self.close(_TRY_AGAIN_LATER, "The database is away.")
            return
        if feed is None:
            await self.close()
            return
        await self.accept()
        self._follower = asyncio.create_task(self._follow(feed))

    async def disconnect(self, code: int) -> None:
        if self._follower:
            self._follower.cancel()

    async def _follow(self, feed: Feed) -> None:
        try:
            while True:
                # Subscribe first, then read: whatever happens in between is in the inbox.
                async with hub.subscription(Inbox(feed, self.send)) as inbox:
                    await self._stream(feed, inbox)
                if not (inbox.outdated and (fresh := await self._open())):
                    break
                feed = fresh
            await self.close(_NO_LONGER_ALLOWED)
        except OSError:
            return  # The viewer left while a frame was being sent.
        except Error:
            await self.close(_TRY_AGAIN_LATER, "The database is away.")
        except Exception:
            logger.exception("A socket on %s failed", feed.topic)
            await self.close(_SERVER_ERROR)

    async def _stream(self, feed: Feed, inbox: Inbox) -> None:
        sent, snapshot = None, await hub.thread.snapshot(inbox, first=True)
        while snapshot and not inbox.outdated:
            # After patches, even an equal snapshot may differ from what the page shows.
            news = feed.takes_patches or hash(snapshot.html) != sent
            await inbox.send(Update(None, snapshot.version, snapshot.html if news else ""))
            sent, lasts = hash(snapshot.html), snapshot.lasts
            del snapshot  # Thousands of sockets should not each keep their page.
            with suppress(TimeoutError):
                async with asyncio.timeout(lasts):
                    await inbox.relay()
            if inbox.outdated:
                return
            snapshot = await hub.thread.snapshot(inbox, first=False)


def _is_full(address: str) -> bool:
    if _open_sockets[_ALL] >= settings.MAX_SOCKETS:
        return True
    # Loopback is the operator, or a proxy that was not asked who its visitors are.
    local = address.removeprefix("::ffff:") in ("127.0.0.1", "::1")
    return not local and _open_sockets[network_of(address)] >= settings.MAX_SOCKETS_AN_ADDRESS


def _count_out(network: str) -> None:
    _open_sockets.subtract([network, _ALL])
    if not _open_sockets[network]:
        del _open_sockets[network]


def _same_origin(origin: str | None, host: str | None) -> bool:
    """Browsers send cookies with any site's socket, and always say which site opened it."""
    if origin is None:
        return True
    if settings.PUBLIC_URL:
        return origin == settings.PUBLIC_URL
    return origin in (f"http://{host}", f"https://{host}")
