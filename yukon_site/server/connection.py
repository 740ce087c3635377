"""uvicorn's HTTP connection, with three things that it has no option for.

Only the callbacks that asyncio and httptools document are extended. The class itself is not
documented, so `pyproject.toml` bounds uvicorn's version.
"""

import asyncio
import re
import socket
from contextlib import suppress
from functools import partial

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from yukon_site.server.doorway import Doorway

MAX_HEAD = 65_536

_TO_A_SOCKET = re.compile(rb"GET (/ws/[\w/-]{1,100})")
_doorway = Doorway()

_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"Content-Type: text/plain\r\nConnection: close\r\n\r\n"
    b"This request's address and headers, cookies included, come to over %d KB.\n"
) % (MAX_HEAD // 1024)


class Connection(HttpToolsProtocol):
    _room = MAX_HEAD
    """How many more bytes may come before the head ends, or a piece of the body arrives."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._line = transport
        # Without uvloop nothing sets this, and each reply's body waits 40 ms behind its head.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def data_received(self, data: bytes) -> None:
        if self._room == MAX_HEAD and (socket_line := _TO_A_SOCKET.match(data)):
            self._line.pause_reading()
            _doorway.queue(socket_line[1], partial(self._enter, data))
        else:
            self._read(data)

    def _enter(self, data: bytes) -> None:
        if not self._line.is_closing():
            self._line.resume_reading()
            self._read(data)

    def _read(self, data: bytes) -> None:
        allowed, rest = data[: self._room], data[self._room :]
        self._room -= len(allowed)
        super().data_received(allowed)
        if self._line.is_closing():
            return
        if not self._room:
            self._line.write(_TOO_LARGE)
            self._line.close()
        elif rest:
            # By now the connection may be a WebSocket's.
            self._line.get_protocol().data_received(rest)  # type: ignore[attr-defined]

    def on_headers_complete(self) -> None:
        self._room = MAX_HEAD
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._room = MAX_HEAD
        super().on_body(body)
