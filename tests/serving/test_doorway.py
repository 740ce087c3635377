import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from yukon_site.server.doorway import Doorway


def test_addresses_take_turns_and_other_work_goes_on_between_handshakes():
    order = []

    async def scenario():
        doorway, done = Doorway(), asyncio.Event()
        for name in ("a1", "a2", "a3", "b1"):
            doorway.queue(name[0].encode(), partial(order.append, name))
        doorway.queue(b"a", done.set)
        asyncio.get_running_loop().call_soon(order.append, "a move")
        await done.wait()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, scenario()).result()
    assert order == ["a1", "a move", "b1", "a2", "a3"]
