"""HTTP from ASGI to Django's WSGI handler, on a few threads that keep their connections.

Django's own ASGI handler hops threads many times a request and opens a database connection for
each. Here a request is read whole on the event loop, hops once, and is answered whole, so a slow
client never holds a thread. Every body that this site takes or gives is small enough for that.
"""

import asyncio
import io
import re
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings

from games.live.hub import hub
from yukon_site.server.limits import is_move
from yukon_site.services import PAGE_THREADS, help_threads, move_threads

Event = dict[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]

BODY_SECONDS = 30
# Larger than any form that is filled in by hand.
_LARGE_BODY = 65_536
# Those that wait for `pool.run`, and for `pool.search`.
_HINT = re.compile(r"/game/[^/]+/(coach|chance)|/puzzles/[^/]+/verdict")
_SEARCH = re.compile(r"/game/[^/]+/(hint|outlook)|/puzzles/next|/solve")


class Bridge:
    def __init__(self, application: Callable[..., Any]) -> None:
        self._application = application
        self._page_threads = ThreadPoolExecutor(PAGE_THREADS, thread_name_prefix="http")
        # Moves have threads of their own, so that slow pages never queue ahead of them.
        self._move_threads = ThreadPoolExecutor(move_threads(), thread_name_prefix="move")
        # However many wait for the solver, they do so in line here, and hold up no page.
        self._hint_threads = ThreadPoolExecutor(help_threads(), thread_name_prefix="hint")
        self._search_threads = ThreadPoolExecutor(help_threads(), thread_name_prefix="search")
        self._turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        # Decoding a large body can take a second and 200 MB, so those go one at a time.
        self._large_thread = ThreadPoolExecutor(1, thread_name_prefix="large")

    async def __call__(self, scope: Event, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        if not await _read_body(environ, receive):
            await send({"type": "http.response.start", "status": 408, "headers": []})
            await send({"type": "http.response.body"})
            return
        threads, loop = self._threads_for(environ), asyncio.get_running_loop()
        async with self._turn_at(threads, environ):
            start, body, held = await loop.run_in_executor(threads, self._respond, environ)
        try:
            await send(start)
            await send({"type": "http.response.body", "body": body})
        finally:
            # Only now do spectators get their turn, so that a crowd never delays the mover.
            for publish in held:
                publish()

    def _threads_for(self, environ: Event) -> ThreadPoolExecutor:
        path = environ["PATH_INFO"]
        if int(environ["CONTENT_LENGTH"]) > _LARGE_BODY:
            return self._large_thread
        if is_move(path):
            return self._move_threads
        if _HINT.fullmatch(path):
            return self._hint_threads
        asks = environ["REQUEST_METHOD"] == "POST" or environ["QUERY_STRING"]
        return self._search_threads if asks and _SEARCH.fullmatch(path) else self._page_threads

    def _turn_at(
        self, threads: ThreadPoolExecutor, environ: Event
    ) -> AbstractAsyncContextManager[None]:
        """A browser has one place in the line for searches, however many it asks for."""
        if threads is not self._search_threads:
            return nullcontext()
        browser = environ["REMOTE_ADDR"], environ.get("HTTP_COOKIE")
        return self._turns.setdefault(browser, asyncio.Lock())

    def _respond(self, environ: Event) -> tuple[Event, bytes, list[Callable[[], None]]]:
        start: Event = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], *_: object) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [
                (k.encode("latin-1"), v.strip().encode("latin-1")) for k, v in headers
            ]

        with hub.holding() as held:
            chunks = self._application(environ, start_response)
            try:
                return start, b"".join(chunks), held
            finally:
                if hasattr(chunks, "close"):
                    chunks.close()


async def _read_body(environ: Event, receive: Receive) -> bool:
    """False if it never came. Past the limit it is left unread, and its length gets it refused."""
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    body = bytearray()
    declared = int(environ.get("CONTENT_LENGTH", 0))
    more = 0 < declared <= limit or "HTTP_TRANSFER_ENCODING" in environ
    try:
        async with asyncio.timeout(BODY_SECONDS if more else None):
            while more and len(body) <= limit:
                event = await receive()
                if event["type"] == "http.disconnect":
                    return False
                body += event.get("body", b"")
                more = event.get("more_body", False)
    except TimeoutError:
        return False
    environ["CONTENT_LENGTH"] = str(max(declared, len(body)))
    environ["wsgi.input"] = io.BytesIO(body)
    return True


def _environ(scope: Event) -> Event:
    host, port = scope.get("server") or ("localhost", 80)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode(errors="replace").decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope.get("client") or [""])[0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        # WSGI would make "X_Name" and "X-Name" one header, and a proxy checks only the second.
        if b"_" in raw_name:
            continue
        name = raw_name.decode("latin-1").upper().replace("-", "_")
        name = name if name in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{name}"
        value = raw_value.decode("latin-1")
        if name in environ and name != "CONTENT_LENGTH":
            value = environ[name] + ("; " if name == "HTTP_COOKIE" else ",") + value
        environ[name] = value
    return environ
