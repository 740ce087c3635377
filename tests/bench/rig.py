"""Servers, players and gauges for the site's benchmarks."""

import asyncio
import os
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
GOLDEN_DAILY = "from tests.supply import *; supply_golden_deal()"


def site(folder, name="site"):
    return Server(folder / name, env=NO_LIMITS, real_clock=True)


def baseline(folder):
    command = [sys.executable, "-m", "tests.bench.stock_site"]
    return Server(folder / "baseline", command=command, real_clock=True)


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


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
