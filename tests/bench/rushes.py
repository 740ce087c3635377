"""A hundred guests at one address who all ask in the same second, under the default limits."""

import asyncio
import random
import re
import time
from pathlib import Path
from statistics import median

from games.rules import deal
from games.rules.variants import VARIANTS
from tests.bench.clients import Http, Player, Viewer, dismiss
from tests.bench.help import fallible_move
from tests.bench.rig import cpu_seconds, ms, percentile, shuffle
from tests.server import Server
from yukon_site.services import solver_workers_for

GUESTS, DEALS_A_MATCH, WORKERS = 100, 7, solver_workers_for(cores=4)
_MOVES, _RACES, _RACES_AT = 15, 14, (10, 30)
_SEALED = "SELECT count(*) FROM supply_proveddeal WHERE secret AND NOT taken GROUP BY variant"


async def rush(folder):
    """On a first start, with nothing compiled and as many solver processes as four cores get."""
    await _rush(folder, NUMBA_CACHE_DIR=str(folder / "compiled"))


async def _rush(folder, **env):
    server = Server(folder, env=env | {"YUKON_SOLVER_WORKERS": str(WORKERS)}, real_clock=True)
    with server:
        began, sizes, moves = time.perf_counter(), [], []
        watch = asyncio.create_task(_watch_memory(server.process.pid, sizes))
        stocked = asyncio.create_task(_until_stocked(server, began))
        races = asyncio.gather(*(_computer_races(server, began, at) for at in _RACES_AT))
        asker, *movers = [await Player(server.port).deal() for _ in range(5)]
        moving = [asyncio.create_task(_keep_moving(each, moves)) for each in movers]
        while "solver: ok" not in await asker.request("/healthz"):
            await asyncio.sleep(0.5)
        print(f"The solver is ready after {time.perf_counter() - began:.0f} s")
        print(f"A match's deals in every variant after {await stocked:.1f} s")
        print(*await races, sep="\n")
        _report("While it compiled", moves, sizes)
        guests = await asyncio.gather(*(_in_mid_game(server, n + 1) for n in range(GUESTS)))
        moves.clear()
        for name, path in {"Hints": "coach", "Peeking hints": "hint"}.items():
            await _all_at_once(name, [_hint(guest, path) for guest in guests])
        for guest in guests:
            await guest.move("resign")
        await _all_at_once("Reviews", map(_review, guests))
        _report("During hints and reviews", moves, sizes)
        for task in (watch, *moving):
            assert task.cancel(), task.exception()
        assert not server.log.read_text(), server.log.read_text()


async def doors(folder):
    """A round begins: each guest loads a table, and opens its two sockets."""

    async def come_in(guest):
        await guest.request(guest.address)
        has_cards = time.perf_counter() - began
        paths = f"/ws{guest.address}/crowd", "/ws/notices"
        opening = (Viewer.open(server.port, path, guest.cookie_header) for path in paths)
        return has_cards, await asyncio.gather(*opening)

    with Server(folder, real_clock=True) as server:
        guests = [await Player(server.port).deal(crowd=False) for _ in range(GUESTS)]
        for guest in guests:
            await guest.move()
        rounds = []
        for _ in range(DEALS_A_MATCH):
            began, cpu = time.perf_counter(), cpu_seconds(server)
            cards, sockets = zip(*await asyncio.gather(*map(come_in, guests)), strict=True)
            rounds.append((max(cards), time.perf_counter() - began, cpu_seconds(server) - cpu))
            dismiss(socket for pair in sockets for socket in pair)
            await asyncio.sleep(1)
        cards, live, cpu = map(median, zip(*rounds, strict=True))
        print(
            f"{GUESTS} tables at once: all have cards after {cards:.2f} s, and their "
            f"{2 * GUESTS} sockets after {live:.2f} s, for {cpu:.2f} s of the server's CPU"
        )


async def _in_mid_game(server, number):
    guest, position, chance = Player(server.port), deal("yukon", number), random.Random(number)
    page = await guest.request(f"/yukon/{number}")
    guest.address, guest.version = re.search(r'data-game="([^"]+)"', page)[1], 0
    while guest.version < _MOVES and (move := fallible_move(position, chance)):
        await guest.move(str(move))
        position = position.play(move)
    guest.close()
    return guest


async def _computer_races(server, began, at):
    async def wait():
        guest, asked = Http(server.port), time.perf_counter()
        await guest.request("/race")
        race = await guest.request("/race/computer", {"level": 5})
        while 'data-race="gathering"' in await guest.request(race):
            await asyncio.sleep(1)
        guest.close()
        return time.perf_counter() - asked

    await asyncio.sleep(began + at - time.perf_counter())
    waits = await asyncio.gather(*(wait() for _ in range(_RACES)))
    return (
        f"{_RACES} computer races asked for at {at} s waited "
        f"a median of {median(waits):.1f} s, and at most {max(waits):.1f}"
    )


async def _until_stocked(server, began):
    while sum(count >= DEALS_A_MATCH for (count,) in server.sql(_SEALED)) < len(VARIANTS):
        await asyncio.sleep(0.2)
    return time.perf_counter() - began


async def _keep_moving(player, latencies):
    while True:
        latencies.append(await shuffle(player))
        await asyncio.sleep(random.random())


async def _hint(guest, path):
    reply = await guest.request(f"{guest.address}/{path}", {})
    guest.close()  # Or the server may, before the last has an answer.
    return bool(re.search("data-move|No hint|no way forward", reply))


async def _review(guest):
    """As its page asks."""
    page = await guest.request(address := f"{guest.address}/review", {"part": "solver"})
    while every := re.search(r'hx-trigger="every (\d+)ms"', page):
        await asyncio.sleep(int(every[1]) / 1000)
        page = await guest.request(f"{address}?part=solver") or page
    return "It began at" in page


async def _all_at_once(name, asks):
    began = time.perf_counter()
    answered = sum(await asyncio.gather(*asks))
    print(f"{name}: {answered} of {GUESTS}, the last after {time.perf_counter() - began:.1f} s")


def _report(when, moves, sizes):
    real, resident, processes = (max(each) for each in zip(*sizes, strict=True))
    print(
        f"{when}: moves' p99 {ms(percentile(moves, 0.99))}; at most {processes} processes and "
        f"{real:.0f} MB ({resident:.0f} MB by adding up their resident sizes)"
    )
    sizes.clear()


async def _watch_memory(pid, sizes):
    while Path(f"/proc/{pid}").exists():
        sizes.append(tree_megabytes(pid))
        await asyncio.sleep(0.1)


def tree_megabytes(pid):
    """With the solver's libraries counted once, and once for each process; and how many there are.

    The first is what PSS comes to on a machine where nothing else has those libraries loaded.
    """
    children = [
        child
        for listed in Path(f"/proc/{pid}/task").glob("*/children")
        for child in _read(listed).split()
    ]
    statuses = [_read(Path(f"/proc/{each}/status")) for each in (pid, *children)]
    own, files = (
        [int(kb) / 1024 for status in statuses for kb in re.findall(rf"{key}:\s+(\d+)", status)]
        for key in ("RssAnon", "RssFile")
    )
    return sum(own) + files[0] + max(files[1:], default=0), sum(own) + sum(files), len(own)


def _read(path):
    try:
        return path.read_text()
    except OSError:  # It has just ended.
        return ""
