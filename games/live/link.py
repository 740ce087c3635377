"""This process's one channel on the layer. The layer may fail; nothing here passes that on."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import Any

from channels.layers import get_channel_layer

from games.live.layer import Message, ProcessLayer

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 1
# A layer that has stalled gives no error, so no call waits for it longer than this.
PATIENCE_SECONDS = 2


class Link:
    def __init__(self) -> None:
        self.name = f"hub.{secrets.token_hex(8)}"
        self._layer: Any = get_channel_layer()
        # This process's own layer cannot stall, so a move need not pay for a timer.
        self._can_stall = not isinstance(self._layer, ProcessLayer)
        self._unjoined: set[str] = set()
        self._echoed = asyncio.Event()
        self._failing = False

    async def listen(self, deliver: Callable[[Message], None]) -> None:
        while True:
            try:
                message = await self._layer.receive(self.name)
            except Exception as error:
                self._note(error)
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            if message["topic"] == self.name:
                self._echoed.set()
                continue
            try:
                deliver(message)
            except Exception:
                logger.exception("An update of %s could not be delivered", message["topic"])

    async def join(self, topic: str) -> None:
        self._unjoined.add(topic)
        if await self._try(self._layer.group_add(topic, self.name)):
            self._unjoined.discard(topic)

    async def rejoin(self) -> None:
        """Join the topics that were asked for while the layer was away."""
        for topic in list(self._unjoined):
            if topic in self._unjoined:
                await self.join(topic)
            if topic in self._unjoined:
                return

    async def leave(self, topic: str) -> None:
        self._unjoined.discard(topic)
        await self._try(self._layer.group_discard(topic, self.name))

    async def send(self, topic: str, **content: object) -> None:
        message = {"type": "update", "topic": topic, **content}
        # Joining and leaving wait for no answer, so only this shows that the layer works.
        if await self._try(self._layer.group_send(topic, message)) and self._failing:
            logger.warning("The channel layer is back")
            self._failing = False

    async def ping(self) -> bool:
        """Whether a message sent through the layer comes back."""
        self._echoed.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self.join(self.name)
                # Redis confirms a subscription on another connection, so one send may be too soon.
                while not self._echoed.is_set():
                    await self.send(self.name)
                    if self._failing:
                        break
                    await asyncio.sleep(0.01)
        return self._echoed.is_set()

    async def _try(self, call: Any) -> bool:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS) if self._can_stall else nullcontext():
                await call
        except Exception as error:
            self._note(error)
            return False
        return True

    def _note(self, error: Exception) -> None:
        if not self._failing:
            logger.warning(
                "The channel layer failed (%r); heartbeats keep viewers up to date", error
            )
            self._failing = True
