"""Sockets' database work shares one thread by turns, so that a crowd delays only itself."""

import asyncio
import time
from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from channels.db import database_sync_to_async

from games.live.feeds import Feed, Snapshot
from games.live.inbox import Inbox

T = TypeVar("T")

_LONG_REST = 2.0


class _Line(NamedTuple):
    """Those whose snapshots can be taken together."""

    kind: type[Feed]
    topic: str
    language: str
    first: bool


class _Request(NamedTuple):
    inbox: Inbox
    answer: asyncio.Future[Snapshot | None]


class SharedThread:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._lines: dict[_Line, list[_Request]] = {}
        self._servers: set[asyncio.Task[None]] = set()

    async def run(self, kind: Hashable, subject: str, job: Callable[[], T]) -> T:
        """Kinds of work take turns at the thread, and subjects take turns within their kind."""
        async with self._lock((kind, subject)), self._lock(kind):
            result: T = await database_sync_to_async(job)()
            return result

    def snapshot(self, inbox: Inbox, *, first: bool) -> asyncio.Future[Snapshot | None]:
        line = _Line(type(inbox.feed), inbox.feed.topic, inbox.language, first)
        if line not in self._lines:
            self._lines[line] = []
            # The task inherits this socket's language, which is the line's.
            server = asyncio.create_task(self._serve(line))
            self._servers.add(server)
            server.add_done_callback(self._servers.discard)
        request = _Request(inbox, asyncio.get_running_loop().create_future())
        self._lines[line].append(request)
        return request.answer

    def _lock(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    async def _serve(self, line: _Line) -> None:
        """In rounds, each for all who are waiting when it begins."""
        waiting, clock = self._lines[line], asyncio.get_running_loop().time
        try:
            while waiting:
                interval = max(line.kind.interval, len(waiting) * line.kind.interval_for_each)
                next_round = clock() + (0 if line.first else interval)
                requests, size = list(waiting), line.kind.at_once
                waiting.clear()
                for start in range(0, len(requests), size):
                    # With a rest at least as long as the work, no crowd takes over half the time.
                    seconds = await self._answer(line, requests[start : start + size])
                    await asyncio.sleep(min(seconds * line.kind.rest, max(seconds, _LONG_REST)))
                await asyncio.sleep(next_round - clock())
        finally:
            del self._lines[line]

    async def _answer(self, line: _Line, requests: list[_Request]) -> float:
        """Returns how long it held the thread, which on a busy machine far exceeds its CPU time."""
        requests = [request for request in requests if not request.answer.done()]
        for request in requests:
            request.inbox.forget_changes()
        feeds, seconds = [request.inbox.feed for request in requests], 0.0

        def take() -> list[Snapshot | None]:
            nonlocal seconds
            start = time.perf_counter()
            snapshots = line.kind.snapshots(feeds)
            seconds = time.perf_counter() - start
            return snapshots

        try:
            snapshots = await self.run(line.kind, line.topic, take) if feeds else []
            for request, snapshot in zip(requests, snapshots, strict=True):
                if not request.answer.done():
                    request.answer.set_result(snapshot)
        except Exception as error:
            for request in requests:
                if not request.answer.done():
                    request.answer.set_exception(error)
        return seconds
