"""The way from a topic to one socket: a bounded queue, which a courier empties."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from django.utils.translation import get_language

from games.live.feeds import ANY_VERSION, CHANGED, Feed, Update

INBOX_SIZE = 32

Send = Callable[[str], Awaitable[None]]


class Inbox:
    """Too many waiting updates collapse into one `CHANGED`."""

    __slots__ = (
        "_courier",
        "_relaying",
        "_send",
        "feed",
        "language",
        "outdated",
        "shown",
        "updates",
    )

    def __init__(self, feed: Feed, send: Send) -> None:
        self.feed = feed
        self.language = get_language() or ""
        self.shown = 0
        """The version that the viewer's page has."""
        self.outdated = False
        """Whether the feed must be opened afresh."""
        self.updates: deque[Update] = deque()
        self._send = send
        self._relaying: asyncio.Future[None] | None = None
        self._courier: asyncio.Task[None] | None = None

    def wants(self, update: Update) -> bool:
        unwanted = self.feed.asides_only and update.since != ANY_VERSION and not self.outdated
        return not (unwanted or update.sender in self.feed.viewer.hides)

    def put(self, update: Update) -> None:
        if len(self.updates) >= INBOX_SIZE:
            self.updates.clear()
            update = CHANGED
        self.updates.append(update)

    async def send(self, update: Update) -> None:
        since, version, html = update[:3]
        if since == ANY_VERSION:
            version = self.shown
        await self._send(html or f"<!-- version {version} -->")
        self.shown = version

    async def relay(self) -> None:
        """Let couriers pass updates on until one does not fit the page, or cannot be sent."""
        self._relaying = asyncio.get_running_loop().create_future()
        if self.updates:
            send_courier(deque([self]))
        try:
            await self._relaying
        finally:
            # What it is waiting to send must not follow the next snapshot.
            if self._courier:
                self._courier.cancel()

    async def empty(self, courier: asyncio.Task[None] | None) -> None:
        """Send what is waiting, unless a snapshot or another courier is under way."""
        relaying = self._relaying
        if self._courier or not relaying:
            return
        self._courier = courier
        try:
            while self.updates and not relaying.done():
                since, version, html = (update := self.updates.popleft())[:3]
                if since == self.shown and html and self.feed.takes_patches:
                    await self._send(html)
                    self.shown = version
                elif since == ANY_VERSION or (since == self.shown and not html):
                    await self.send(update)
                elif not self._already_shown(update):
                    relaying.set_result(None)
        except Exception as error:
            if not relaying.done():
                relaying.set_exception(error)
        finally:
            self._courier = None

    def forget_changes(self) -> None:
        """Before a snapshot, which will hold them all."""
        self.updates = deque(update for update in self.updates if update.since == ANY_VERSION)

    def _already_shown(self, update: Update) -> bool:
        since, version, html = update[:3]
        return bool(html) and since is not None and since < self.shown and version <= self.shown


# The event loop itself holds tasks only weakly.
_couriers: set[asyncio.Task[None]] = set()


def send_courier(inboxes: deque[Inbox]) -> None:
    """Empty the inboxes from one task: waking a task for each would cost more than the sending."""
    courier = asyncio.create_task(_go_round(inboxes))
    _couriers.add(courier)
    courier.add_done_callback(_couriers.discard)


async def _go_round(inboxes: deque[Inbox]) -> None:
    # The relief starts only when this courier is done, or is left waiting at a full socket.
    # It then takes over the rest of the round, so a stalled viewer holds up nobody.
    if len(inboxes) > 1:
        send_courier(inboxes)
    courier = asyncio.current_task()
    while inboxes:
        await inboxes.popleft().empty(courier)
