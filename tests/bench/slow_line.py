"""A proxy on loopback that is as slow as a weak mobile line, and counts what crosses it."""

import asyncio
import re
import time
from contextlib import suppress

ROUND_TRIP = 0.15
BYTES_A_SECOND = 1_600_000 / 8
_PACKET = 1460


class SlowLine:
    """Opening a connection takes a round trip, and all connections share the bandwidth."""

    def __init__(self, port):
        self._target, self._free_at, self._lanes = port, {}, set()
        self.requests, self.received = [], 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for lane in self._lanes:
            lane.cancel()

    def reset(self):
        self.requests, self.received = [], 0

    async def _carry(self, near_in, near_out):
        self._lanes.add(asyncio.current_task())
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(ROUND_TRIP)
            far_in, far_out = await asyncio.open_connection("127.0.0.1", self._target)
            await asyncio.gather(
                self._pipe(near_in, far_out, "up"), self._pipe(far_in, near_out, "down")
            )

    async def _pipe(self, reader, writer, way):
        def arrive(data):
            if not writer.is_closing():
                writer.write(data)

        while data := await reader.read(_PACKET):
            if way == "up":
                self.requests += map(bytes.decode, re.findall(rb"^(?:GET|POST) (\S+)", data))
            else:
                self.received += len(data)
            start = max(time.monotonic(), self._free_at.get(way, 0))
            self._free_at[way] = sent = start + len(data) / BYTES_A_SECOND
            wait = sent - time.monotonic()
            asyncio.get_running_loop().call_later(wait + ROUND_TRIP / 2, arrive, data)
            # Packets keep their order, and take turns with those of other connections.
            await asyncio.sleep(max(wait, 0.002))
        await asyncio.sleep(ROUND_TRIP)
        writer.close()
