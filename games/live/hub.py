"""One subscription per topic and process, fanned out to the process's own sockets."""

import asyncio
import logging
import threading
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable, Collection, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from channels.db import database_sync_to_async
from django.conf import settings
from django.db import InterfaceError, OperationalError, connection, transaction
from django.utils import translation

from games.live.crowds import Crowd, Roster
from games.live.feeds import CHANGED, Feed, Update, Watcher
from games.live.inbox import Inbox, send_courier
from games.live.layer import Message
from games.live.link import Link
from games.live.shared_thread import SharedThread

logger = logging.getLogger(__name__)

# A layer that hangs must not make updates pile up. Heartbeats make up for those dropped.
MOST_UNSENT = 10_000
NUDGE_SECONDS = 0.25
ROSTER_SECONDS = 0.3
_VIEWERS = "viewers"
_TOPICS_A_HOP = 50
_DATABASE_AWAY = (OperationalError, InterfaceError)
# Heartbeats have a thread of their own, so that no crowd of sockets can hold them up.
_for_the_heart = partial(
    database_sync_to_async,
    thread_sensitive=False,
    executor=ThreadPoolExecutor(1, thread_name_prefix="heart"),
)


@dataclass(slots=True)
class _Topic:
    inboxes: set[Inbox] = field(default_factory=set)
    crowd: Crowd = field(default_factory=Crowd)
    shown: Roster | None = None
    """The crowd as every socket here has been told it."""

    def versioned_feed(self) -> Feed | None:
        return next((inbox.feed for inbox in self.inboxes if not inbox.feed.asides_only), None)


class Hub:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._topics: dict[str, _Topic] = {}
        self._link: Link
        self.thread: SharedThread
        self._thread = threading.local()
        self._due: set[tuple[str, str]] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._probing = threading.Lock()
        self._healthy = True

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._link, self.thread = Link(), SharedThread()
        self._loop = asyncio.get_running_loop()
        self._spawn(self._link.listen(self._deliver))
        self._spawn(self._link.join(_VIEWERS))
        self._spawn(self._keep_beating())
        try:
            yield
        finally:
            self._loop = None
            self._due.clear()
            for task in self._tasks:
                task.cancel()

    @asynccontextmanager
    async def subscription(self, inbox: Inbox) -> AsyncIterator[Inbox]:
        feed, name = inbox.feed, inbox.feed.topic
        topic = self._topics.setdefault(name, _Topic())
        topic.inboxes.add(inbox)
        has_crowd = bool(feed.watcher or feed.asides_only)
        try:
            await self._link.join(name)
            if has_crowd:
                topic.shown = None
                self._soon(ROSTER_SECONDS, self._send_roster, name)
            yield inbox
        finally:
            topic.inboxes.remove(inbox)
            if feed.watcher:
                self._soon(ROSTER_SECONDS, self._send_roster, name)
            if not topic.inboxes:
                del self._topics[name]
                await self._link.leave(name)

    def publish(self, topic: str, update: Update = CHANGED) -> None:
        """Tell a topic's viewers, from any thread. It never waits and never fails."""
        self._on_loop(lambda: self._spawn(self._link.send(topic, update=list(update))))

    def nudge(self, topic: str) -> None:
        """Publish `CHANGED` shortly. A burst of nudges is sent as one."""
        self._on_loop(lambda: self._soon(NUDGE_SECONDS, self._send_changed, topic))

    def reopen(self, key: str) -> None:
        """Have a viewer's sockets, in every process, open their feeds afresh. From any thread."""
        self._on_loop(lambda: self._spawn(self._link.send(_VIEWERS, key=key)))

    @contextmanager
    def holding(self) -> Iterator[list[Callable[[], None]]]:
        """Collect what this thread publishes, for the caller to run later on the event loop."""
        self._thread.held = []
        try:
            yield self._thread.held
        finally:
            self._thread.held = None

    def viewers(self) -> set[str]:
        """The keys of those who have a socket in this process. From any thread."""
        topics = list(self._topics.values())
        return {inbox.feed.viewer.key for topic in topics for inbox in list(topic.inboxes)} - {""}

    def is_healthy(self) -> bool:
        """From a thread. One caller waits for the layer, and the others get its last answer."""
        if (loop := self._loop) and self._probing.acquire(blocking=False):
            try:
                self._healthy = asyncio.run_coroutine_threadsafe(self._link.ping(), loop).result()
            finally:
                self._probing.release()
        return self._healthy

    async def beat(self) -> None:
        """Send each socket its topic's true version, which exposes any update the layer lost.

        It never waits for the layer, since it matters most when that has stalled.
        """
        self._spawn(self._link.rejoin())
        with _on_its_own(_VIEWERS):
            await self._check_viewers()
        topics = list(self._topics.items())
        for start in range(0, len(topics), _TOPICS_A_HOP):
            some = dict(topics[start : start + _TOPICS_A_HOP])
            feeds = [feed for topic in some.values() if (feed := topic.versioned_feed())]
            versions = await _for_the_heart(_versions_of)(feeds)
            for name, topic in some.items():
                with _on_its_own(name):
                    self._beat_on(name, topic, versions.get(name))

    def _beat_on(self, name: str, topic: _Topic, version: int | None) -> None:
        if any(inbox.feed.watcher for inbox in topic.inboxes):
            self._spawn(self._send_roster(name))
        if topic.crowd.forget_silent(3 * settings.HEARTBEAT_SECONDS):
            self._show_crowd(topic)
        _fan_out([inbox for inbox in topic.inboxes if inbox.feed.asides_only], Update.aside(""))
        if version is not None:
            _fan_out(topic.inboxes, Update(version, version, ""))

    async def _check_viewers(self) -> None:
        """In case word of a change was lost, or came from a command with no channel layer."""
        groups = defaultdict(list)
        for inbox in self._inboxes():
            if inbox.feed.viewer.key:
                groups[inbox.feed.stamps_that_hold].append(inbox)
        for check, inboxes in groups.items():
            holding = await _for_the_heart(check)({i.feed.viewer.stamp for i in inboxes})
            _outdate([inbox for inbox in inboxes if inbox.feed.viewer.stamp not in holding])

    def _inboxes(self) -> list[Inbox]:
        return [inbox for topic in self._topics.values() for inbox in topic.inboxes]

    def _on_loop(self, action: Callable[[], None]) -> None:
        """Inside a transaction it waits for the commit, or sockets would read the old rows."""
        loop = self._loop
        if loop is None or loop.is_closed() or len(self._tasks) > MOST_UNSENT:
            return
        if connection.in_atomic_block:
            transaction.on_commit(partial(self._on_loop, action))
        elif (held := getattr(self._thread, "held", None)) is not None:
            held.append(action)
        else:
            loop.call_soon_threadsafe(action)

    def _spawn(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _soon(
        self, seconds: float, send: Callable[[str], Coroutine[Any, Any, None]], topic: str
    ) -> None:
        """Run `send(topic)` after a pause, unless it is already due."""
        key = send.__name__, topic

        def now() -> None:
            self._due.discard(key)
            self._spawn(send(topic))

        if self._loop and key not in self._due:
            self._due.add(key)
            self._loop.call_later(seconds, now)

    async def _send_changed(self, topic: str) -> None:
        await self._link.send(topic, update=list(CHANGED))

    async def _send_roster(self, name: str) -> None:
        await self._link.send(name, process=self._link.name, roster=list(self._own_roster(name)))

    def _own_roster(self, name: str) -> Roster:
        topic = self._topics.get(name)
        return Roster.of(inbox.feed for inbox in (topic.inboxes if topic else ()))

    def _deliver(self, message: Message) -> None:
        name = message["topic"]
        if name == _VIEWERS:
            _outdate([each for each in self._inboxes() if each.feed.viewer.key == message["key"]])
        if not (topic := self._topics.get(name)):
            return
        if "update" in message:
            _fan_out(topic.inboxes, Update(*message["update"]))
            return
        process = message["process"]
        size, named = message["roster"]
        new = topic.crowd.hear(process, Roster(size, [Watcher(*each) for each in named]))
        if new and process != self._link.name and self._own_roster(name).size:
            self._soon(ROSTER_SECONDS, self._send_roster, name)
        self._show_crowd(topic)

    def _show_crowd(self, topic: _Topic) -> None:
        everyone = topic.crowd.everyone
        if everyone != topic.shown and topic.inboxes:
            topic.shown = everyone
            groups = defaultdict(list)
            for inbox in topic.inboxes:
                names = everyone.names(inbox.feed.viewer.hides)
                groups[type(inbox.feed), inbox.language, names].append(inbox)
            for (_, language, names), inboxes in groups.items():
                with translation.override(language):
                    html = inboxes[0].feed.crowd_html(everyone.size, list(names))
                if html:
                    _fan_out(inboxes, Update.aside(html))

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(settings.HEARTBEAT_SECONDS)
            try:
                await self.beat()
            except _DATABASE_AWAY as error:
                logger.warning("A heartbeat could not read the database: %s", error)


@contextmanager
def _on_its_own(topic: str) -> Iterator[None]:
    """One topic's fault costs no other its heartbeat. With the database away, all would fail."""
    try:
        yield
    except _DATABASE_AWAY:
        raise
    except Exception:
        logger.exception("The heartbeat of %s failed", topic)


def _versions_of(feeds: Collection[Feed]) -> dict[str, int]:
    versions = {}
    for feed in feeds:
        with _on_its_own(feed.topic):
            versions[feed.topic] = feed.version()
    return versions


def _fan_out(inboxes: Collection[Inbox], update: Update) -> None:
    worded: dict[str, Update] = {}
    wanting = deque(inbox for inbox in inboxes if inbox.wants(update))
    for inbox in wanting:
        if inbox.language not in worded:
            worded[inbox.language] = _worded_for(inbox, update)
        inbox.put(worded[inbox.language])
    if wanting:
        send_courier(wanting)


def _worded_for(inbox: Inbox, update: Update) -> Update:
    if not update.source or update.language == inbox.language:
        return update
    with translation.override(inbox.language):
        return update._replace(html=inbox.feed.reworded(update.source))


def _outdate(inboxes: Collection[Inbox]) -> None:
    for inbox in inboxes:
        inbox.outdated = True
    _fan_out(inboxes, CHANGED)


hub = Hub()
