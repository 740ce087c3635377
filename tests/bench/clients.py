"""HTTP and WebSocket clients that cost little, since they share the machine with the server."""

import asyncio
import gzip
import re
import socket
import time
from urllib.parse import urlencode

from games.rules import read_record
from tests.golden import WINS

_GOLDEN_STEPS = read_record("deal: {}\nmoves: {}".format(*WINS["yukon"])).steps()


class Refused(RuntimeError):
    def __init__(self, path, status, text):
        super().__init__(f"{path}: {status} {text[-300:]}")
        self.status, self.text = status, text


class Http:
    """One keep-alive connection with a browser's cookies and headers."""

    headers = ""

    def __init__(self, port):
        self.port = port
        self.cookies = {}
        self._streams = None

    @property
    def cookie_header(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    async def request(self, path, fields=None, *, form=False):
        """The reply's text, or where it redirects to. A POST is a script's, unless a `form`'s."""
        if self._streams and self._streams[0].at_eof():
            self.hang_up()
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        body = urlencode(fields or {})
        head = f"{path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nAccept-Encoding: gzip\r\n"
        head += f"Cookie: {self.cookie_header}\r\n{self.headers}"
        if fields is None:
            writer.write(f"GET {head}\r\n".encode())
        else:
            head += f"Origin: http://127.0.0.1:{self.port}\r\nContent-Length: {len(body)}\r\n"
            if not form:
                head += f"HX-Request: true\r\nX-CSRFToken: {self.cookies['csrftoken']}\r\n"
            head += "Content-Type: application/x-www-form-urlencoded\r\n"
            writer.write(f"POST {head}\r\n{body}".encode())
        headers = (await reader.readuntil(b"\r\n\r\n")).decode()
        self.cookies |= dict(re.findall(r"(?i)set-cookie: *(\w+)=([\w-]+)", headers))
        length = re.search(r"(?i)content-length: (\d+)", headers)
        content = await reader.readexactly(int(length[1])) if length else b""
        if "gzip" in headers:
            content = gzip.decompress(content)
        if headers[9] == "3":
            return re.search(r"(?i)location: (\S+)", headers)[1]
        if headers[9] != "2":
            raise Refused(path, int(headers[9:12]), content.decode())
        return content.decode(errors="replace")

    def hang_up(self):
        if self._streams:
            self._streams[1].close()
        self._streams = None

    def close(self):
        self.hang_up()


class Player(Http):
    """Plays a variant's golden game, and deals again after each win."""

    def __init__(self, port, variant="yukon"):
        super().__init__(port)
        self.variant = variant
        self.line = []
        self.crowd = None

    async def deal(self, *, crowd=True):
        number, line = WINS[self.variant]
        page = await self.request(f"/{self.variant}/{number}")
        self.address = re.search(r'data-game="([^"]+)"', page)[1]
        self.line, self.version = line.split(), 0
        if self.crowd:
            self.crowd.transport.abort()
        if crowd:
            self.crowd = await Viewer.open(
                self.port, f"/ws{self.address}/crowd", self.cookie_header
            )
        return self

    async def start_daily(self):
        """On a server whose daily is the golden Yukon deal."""
        self.address = await self.request("/daily/yukon/start", {})
        self.line, self.version = WINS["yukon"][1].split(), 0

    @property
    def progress(self):
        """On the golden line, which takes no card back."""
        return _GOLDEN_STEPS[self.version].position.progress

    async def move(self, word=None):
        """Seconds until the reply."""
        if not word and not self.line:
            await self.deal()
        fields = {
            "id": f"c{self.version}",
            "version": self.version,
            "move": word or self.line.pop(0),
        }
        start = time.perf_counter()
        await self.request(f"{self.address}/move", fields)
        self.version += 1
        return time.perf_counter() - start

    def close(self):
        super().close()
        if self.crowd:
            self.crowd.transport.abort()


class Viewer(asyncio.Protocol):
    """A WebSocket that answers pings and tells `on_frame` of each frame that holds `marker`."""

    on_frame = None
    marker = b"data-pile"

    @classmethod
    async def open(cls, *arguments, **options):
        """Returns once it has its first frame."""
        viewer = await cls.connect(*arguments, **options)
        await asyncio.wait_for(viewer.greeted.wait(), 120)
        return viewer

    @classmethod
    async def connect(cls, port, path, cookies="", *, small_buffer=False, headers=""):
        raw = socket.socket()
        if small_buffer:
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        raw.setblocking(False)
        loop = asyncio.get_running_loop()
        await loop.sock_connect(raw, ("127.0.0.1", port))
        _, viewer = await loop.create_connection(cls, sock=raw)
        viewer.transport.write(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nCookie: {cookies}\r\n{headers}"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        return viewer

    def connection_made(self, transport):
        self.transport, self.greeted = transport, asyncio.Event()
        self._buffer, self._upgraded = b"", False

    def data_received(self, data):
        data = self._buffer + data
        if not self._upgraded and b"\r\n\r\n" in data:
            assert data.startswith(b"HTTP/1.1 101"), data
            self._upgraded, data = True, data.partition(b"\r\n\r\n")[2]
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            self._frame(data[0] & 15, data[start:end])
            data = data[end:]
        self._buffer = data

    def _frame(self, opcode, payload):
        if opcode == 9:
            self.transport.write(bytes([0x8A, 0x80 | len(payload), 0, 0, 0, 0]) + payload)
        elif opcode == 1:
            self.greeted.set()
            if self.on_frame and self.marker in payload[:200]:
                self.on_frame(self, payload)


async def crowd_of(count, port, path, **options):
    viewers = []
    while len(viewers) < count:
        batch = range(min(100, count - len(viewers)))
        viewers += await asyncio.gather(*(Viewer.open(port, path, **options) for _ in batch))
    return viewers


async def until_all_have(viewers, action):
    """Seconds from the start of `action` until the last viewer has a frame."""
    waiting, done = len(viewers), asyncio.Event()

    def arrived(*_):
        nonlocal waiting
        waiting -= 1
        if not waiting:
            done.set()

    for viewer in viewers:
        viewer.on_frame = arrived
    start = time.perf_counter()
    sending = asyncio.ensure_future(action())
    await asyncio.wait_for(done.wait(), 120)
    seconds = time.perf_counter() - start
    await sending
    return seconds


def dismiss(viewers):
    for viewer in viewers:
        viewer.transport.abort()
