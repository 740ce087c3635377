"""Yukon's solver and a move's CPU, beside those of another checkout, taking turns in one run.

Run it alone: python -m tests.bench.against FOLDER
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import uvloop

from tests.bench.rig import FROM_A_CHECKOUT, checkout, cpu_seconds, ms, seated
from tests.reference import ROOT

ROUNDS, DEALS_A_ROUND = 12, 50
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


async def move(checkouts, folder):
    ours, theirs = servers = [checkout(at, folder / str(n)) for n, at in enumerate(checkouts)]
    costs = {server: [] for server in servers}
    with ours, theirs:
        for _ in range(1 + ROUNDS):
            for server in servers:
                players = await seated(server, 4)
                before, moves = cpu_seconds(server), [p.move for p in players for _ in p.line]
                for play in moves:
                    await play()
                costs[server].append((cpu_seconds(server) - before) / len(moves))
                for player in players:
                    player.close()
    return [sum(each[1:]) / ROUNDS for each in costs.values()]


def report(name, ours, theirs):
    print(f"{name}: {ms(ours)} here, {ms(theirs)} there, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    both = [str(ROOT), str(Path(sys.argv[1]).resolve())]
    report("Solving a deal", *solver(both))
    with tempfile.TemporaryDirectory() as scratch:
        report("A move's CPU", *uvloop.run(move(both, Path(scratch))))
