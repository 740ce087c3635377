"""Sockets' handshakes go one at a time, with the event loop's other work in between.

Each address has its own line, so a crowd on its way to one game holds up no other.
"""

import asyncio
from collections import deque
from collections.abc import Callable


class Doorway:
    def __init__(self) -> None:
        self._lines: dict[bytes, deque[Callable[[], None]]] = {}

    def queue(self, address: bytes, enter: Callable[[], None]) -> None:
        if not self._lines:
            asyncio.get_running_loop().call_soon(self._let_one_in)
        self._lines.setdefault(address, deque()).append(enter)

    def _let_one_in(self) -> None:
        address = next(iter(self._lines))
        line = self._lines.pop(address)
        enter = line.popleft()
        if line:
            self._lines[address] = line
        if self._lines:
            asyncio.get_running_loop().call_soon(self._let_one_in)
        enter()
