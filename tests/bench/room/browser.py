"""All that a browser asks of the server, with none of its drawing."""

import asyncio
import html
import random
import re
import time

from tests.bench.clients import Http, Refused, Viewer

ROOM = "X-Forwarded-For: 192.0.2.7\r\n"
"""The one address of them all, as a proxy on loopback would tell it."""
_FILE = re.compile(r'(?:src|href)="(/(?:static|words)/[^"#]+)')
_TRY_AGAIN_LATER = (1013).to_bytes(2)


class Browser(Http):
    """It keeps static files, holds its page's sockets, and asks again until it has an answer."""

    headers = ROOM

    def __init__(self, port, refusals):
        super().__init__(port)
        self.refusals, self.resent = refusals, 0
        self.path = self.page = ""
        self._files, self._sockets = set(), []

    def on_frame(self, path, frame):
        """For each text frame of its page's sockets."""

    def on_leaving(self):
        """Once its page's sockets are closed."""

    def lose_the_reply(self):
        """Whatever it has yet to read."""
        if self._streams:
            self._streams[0].set_exception(ConnectionResetError())

    async def ask(self, path, fields=None, **options):
        while True:
            try:
                return await self.request(path, fields, **options)
            except Refused as refusal:
                if refusal.status in (409, 422):
                    raise
                self.refusals.append(f"{refusal.status} at {path}")
            except (OSError, EOFError):
                self.resent += 1
                self.hang_up()
            await asyncio.sleep(0.5 + random.random())

    async def go(self, path):
        while (page := await self.ask(path)).startswith("/"):
            path = page
        self._leave()
        self.path, self.page, self.arrived_at = path, page, time.time()
        for file in set(_FILE.findall(page)) - self._files:
            self._files.add(file)
            await self.ask(file)
        paths = map(html.unescape, re.findall(r'ws-connect="([^"]+)"', page))
        self._sockets = [asyncio.create_task(self._hold(each)) for each in paths]

    async def submit(self, path, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.page)[1]
        await self.go(await self.ask(path, fields | {"csrfmiddlewaretoken": token}, form=True))

    def close(self):
        super().close()
        self._leave()

    def _leave(self):
        for socket in self._sockets:
            assert socket.cancel(), socket.exception()
        self._sockets = []
        self.on_leaving()

    async def _hold(self, path):
        while True:
            try:
                socket = await _Socket.connect(self.port, path, self.cookie_header, headers=ROOM)
            except OSError:
                pass
            else:
                socket.on_frame = lambda _, frame: self.on_frame(path, frame)
                try:
                    await socket.closed.wait()
                finally:
                    socket.transport.abort()
                if socket.refused:
                    self.refusals.append(f"the socket {path}")
            await asyncio.sleep(2 * random.random())


class _Socket(Viewer):
    marker, refused = b"", False

    def connection_made(self, transport):
        super().connection_made(transport)
        self.closed = asyncio.Event()

    def connection_lost(self, error):
        self.refused |= isinstance(error, AssertionError)
        self.closed.set()

    def _frame(self, opcode, payload):
        super()._frame(opcode, payload)
        if opcode == 8:
            self.refused = payload.startswith(_TRY_AGAIN_LATER)
            self.closed.set()
