"""The solver, a move's CPU and the fan-out, beside another checkout's, taking turns in one run.

Run it alone: python -m tests.bench.against FOLDER
"""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

import uvloop

from tests.bench.clients import crowd_of, dismiss
from tests.bench.crowds import until_all_have
from tests.bench.rig import FROM_A_CHECKOUT, GOLDEN_DAILY, checkout, cpu_seconds, ms, seated
from tests.reference import ROOT
from yukon_site.server.network import allow_many_sockets

ROUNDS, DEALS_A_ROUND, CROWD = 12, 50, 1000
_SOLVE = f"""{FROM_A_CHECKOUT}
import time
from games.rules import deal
from games.solver import solve
solve(deal("yukon", 1))
for line in sys.stdin:
    positions = [deal("yukon", int(line) + n) for n in range({DEALS_A_ROUND})]
    start = time.process_time()
    for position in positions:
        solve(position, 1)
    print(time.process_time() - start, flush=True)
"""


def solver(checkouts):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    solvers = [subprocess.Popen([sys.executable, "-c", _SOLVE, at], **pipes) for at in checkouts]
    seconds = dict.fromkeys(solvers, 0.0)
    for turn in range(ROUNDS):
        for each in solvers:
            print(20_001 + turn * DEALS_A_ROUND, file=each.stdin, flush=True)
            seconds[each] += float(each.stdout.readline())
    for each in solvers:
        each.communicate()
    return [total / ROUNDS / DEALS_A_ROUND for total in seconds.values()]


async def move(checkouts, folder, *, ranked):
    ours, theirs = servers = [checkout(at, folder / str(n)) for n, at in enumerate(checkouts)]
    for at, server in zip(checkouts, servers, strict=True) if ranked else ():
        shell = [sys.executable, "manage.py", "shell", "-c", GOLDEN_DAILY]
        with server:
            subprocess.run(shell, cwd=at, env=server.env, check=True, capture_output=True)
    costs = {server: [] for server in servers}
    with ours, theirs:
        for _ in range(1 + ROUNDS):
            tables = {server: await seated(server, 4) for server in servers}
            everyone = [player for players in tables.values() for player in players]
            for player in everyone if ranked else ():
                await player.start_daily()
            before, length = [cpu_seconds(server) for server in servers], len(everyone[0].line)
            # Short turns, since a shared machine's speed drifts.
            for _ in range(length):
                for player in everyone:
                    await player.move()
            for server, start in zip(servers, before, strict=True):
                costs[server].append((cpu_seconds(server) - start) / (4 * length))
            for player in everyone:
                player.close()
    return [sum(each[1:]) / ROUNDS for each in costs.values()]


async def fanout(checkouts, folder):
    ours, theirs = servers = [checkout(at, folder / str(n)) for n, at in enumerate(checkouts)]
    with ours, theirs:
        tables = []
        for server in servers:
            (player,) = await seated(server, 1)
            await player.move()
            tables.append((await crowd_of(CROWD, server.port, f"/ws{player.address}"), player.move))
        rounds = [[await until_all_have(*table) for table in tables] for _ in range(3 * ROUNDS)]
        ours.process.kill(), theirs.process.kill()
        dismiss([viewer for crowd, _ in tables for viewer in crowd])
    return [median(side) for side in zip(*rounds, strict=True)]


def report(name, ours, theirs):
    print(f"{name}: {ms(ours)} here, {ms(theirs)} there, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    both = [str(ROOT), str(Path(sys.argv[1]).resolve())]
    report("Solving a deal", *solver(both))
    allow_many_sockets()
    for name, measure in {
        "A casual move's CPU": partial(move, ranked=False),
        "A ranked move's CPU": partial(move, ranked=True),
        f"A move to {CROWD:,} spectators": fanout,
    }.items():
        with tempfile.TemporaryDirectory() as scratch:
            report(name, *uvloop.run(measure(both, Path(scratch))))
