"""The set-up for a large site beside the default one: moves a second, and whose CPU they take."""

import asyncio
import os
import time
from contextlib import ExitStack
from pathlib import Path

from tests.bench.rig import NO_LIMITS, keep_playing, ms, seated, site
from tests.server import Server
from tests.services import Postgres, Redis

_PLAYERS, _ROUNDS, _SECONDS = 24, 5, 5


def family_cpu(pid):
    """Of a process and all its descendants, living or ended."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for each in lists for child in each.read_text().split()]
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK") + sum(map(family_cpu, children))


async def postgres(folder):
    with ExitStack() as running:
        database, redis = (running.enter_context(each) for each in (Postgres(), Redis()))
        env = NO_LIMITS | {"DATABASE_URL": database.new_database(), "REDIS_URL": redis.url}
        large = Server(folder / "large", env=env, options=["--workers", "2"], real_clock=True)
        small = running.enter_context(site(folder))
        await _until_healthy(running.enter_context(large))
        parts = {
            small: {"server": small},
            large: {"two workers": large, "PostgreSQL": database, "Redis": redis},
        }
        players = {server: await seated(server, _PLAYERS) for server in parts}
        rounds = {server: [] for server in parts}
        for _ in range(1 + _ROUNDS):
            for server, owners in parts.items():
                pids = [each.process.pid for each in owners.values()]
                before, began = list(map(family_cpu, pids)), time.perf_counter()
                moves = len(await keep_playing(players[server], _SECONDS))
                spent = [family_cpu(pid) - was for pid, was in zip(pids, before, strict=True)]
                rounds[server].append([moves, time.perf_counter() - began, *spent])
        rates = []
        for name, server in {"SQLite": small, "PostgreSQL and Redis": large}.items():
            moves, seconds, *spent = map(sum, zip(*rounds[server][1:], strict=True))
            rates.append(moves / seconds)
            shares = zip(parts[server], spent, strict=True)
            print(
                f"{name}: {rates[-1]:.0f} moves a second, ratio {rates[-1] / rates[0]:.2f}; "
                f"CPU a move: {', '.join(f'{who} {ms(cpu / moves)}' for who, cpu in shares)}"
            )


async def _until_healthy(server):
    """Workers start after the greeting. Both must be there, or one would get every connection."""
    await asyncio.sleep(8)
    (player,) = await seated(server, 1)
    await player.request("/healthz")
    player.close()
