"""Servers, players and gauges for the site's benchmarks."""

import asyncio
import random
import re
import sys
import time
from pathlib import Path

from tests.bench.clients import Player
from tests.golden import WINS
from tests.server import Server

_RATES = ("MOVES", "GAMES", "GUESTS", "WRITES", "SOLVER")
# Counted as always, but never reached.
NO_LIMITS = {f"YUKON_RATE_{name}": "99999999" for name in _RATES}
FROM_A_CHECKOUT = "import sys; sys.path[0] = sys.argv.pop(1)\n"
_SERVE = FROM_A_CHECKOUT + "import runpy; runpy.run_module('yukon_site', run_name='__main__')"
GOLDEN_DAILY = "from tests.supply import *; supply_golden_deal()"


def site(folder, name="site"):
    return Server(folder / name, env=NO_LIMITS, real_clock=True)


def checkout(at, folder, **env):
    """Another checkout's site."""
    command = [sys.executable, "-c", _SERVE, str(at), "serve", "--port"]
    return Server(folder, command=command, env=NO_LIMITS | env, real_clock=True)


def baseline(folder):
    command = [sys.executable, "-m", "tests.bench.stock_site"]
    return Server(folder / "baseline", command=command, real_clock=True)


def cpu_seconds(server):
    """Of all its threads, to the nanosecond."""
    # The id that clock_getcpuclockid(3) gives on Linux.
    return time.clock_gettime(~server.process.pid << 3 | 2)


def megabytes(server):
    return (
        int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])
        / 1024
    )


def ms(seconds):
    return f"{seconds * 1e3:.2f} ms"


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


async def seated(server, count):
    variants = list(WINS)
    return [await Player(server.port, variants[n % 4]).deal() for n in range(count)]


async def shuffle(player):
    """One more entry in a game that must not end."""
    if player.version < 2:
        return await player.move()
    return await player.move("redo" if player.version % 2 else "undo")


async def keep_playing(players, seconds, every=0.0):
    """Each move's latency. With `every`, counted from when the move was due."""
    end, latencies = time.perf_counter() + seconds, []

    async def play(player):
        due = time.perf_counter() + random.random() * every
        while due < end:
            await asyncio.sleep(due - time.perf_counter())
            await player.move()
            latencies.append(time.perf_counter() - due)
            due = due + every if every else time.perf_counter()

    await asyncio.gather(*map(play, players))
    return latencies
