"""The site's speed, against real clients on loopback. Run it alone on a Linux machine.

python -m tests.bench.site [PART…]     docs/performance.md explains each part
"""

import asyncio
import random
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import median

import uvloop

from tests.bench.arrival import start, visit
from tests.bench.clients import Http, crowd_of, dismiss
from tests.bench.crowds import board, fanout, mover, stalled, storm
from tests.bench.large_site import postgres
from tests.bench.limits import measure as measure_limits
from tests.bench.old_hands import past
from tests.bench.rig import (
    GOLDEN_DAILY,
    NO_LIMITS,
    baseline,
    cpu_seconds,
    keep_playing,
    megabytes,
    ms,
    percentile,
    seated,
    shuffle,
    site,
)
from tests.bench.room.night import blackout, room
from tests.bench.rushes import doors, rush
from tests.ops.company import Company
from tests.ops.load import stored_games
from tests.server import Server
from yukon_site.server.network import allow_many_sockets

SOAK_SECONDS = 600
_LONGEST_PART_SECONDS = 2400


async def cpu(folder):
    """The sides take turns every twenty moves, since a shared machine's speed drifts."""
    ours, stock = site(folder), baseline(folder)
    daily_site = site(folder, "daily").prepare(GOLDEN_DAILY)
    with ours, daily_site, stock:
        writer, costs = Http(stock.port), defaultdict(list)
        await writer.request("/")
        write_row = partial(writer.request, "/write", {"move": "5C-7"})
        for warm in (False, *[True] * 10):
            players = {server: await seated(server, 4) for server in (ours, daily_site)}
            for player in players[daily_site]:
                await player.start_daily()
            plays = {at: [p.move for p in each for _ in p.line] for at, each in players.items()}
            plays[stock] = [write_row] * len(plays[ours])
            for first in range(0, max(map(len, plays.values())), 20):
                for server in random.sample(list(plays), len(plays)):
                    before, turn = cpu_seconds(server), plays[server][first : first + 20]
                    for play in turn:
                        await play()
                    costs[server].append((cpu_seconds(server) - before, len(turn), warm))
            for player in chain(*players.values()):
                player.close()

    def mean(server):
        seconds, counts = zip(*((s, n) for s, n, warm in costs[server] if warm), strict=True)
        return sum(seconds) / sum(counts)

    print(f"CPU: a stock view's row {ms(mean(stock))}")
    sides = {"a casual move": ours, "a ranked move": daily_site}
    for name, server in sides.items():
        print(f"CPU: {name} {ms(mean(server))}, ratio {mean(server) / mean(stock):.3f}")


async def history(folder):
    with site(folder) as server:
        (old,) = await seated(server, 1)
        while old.version < 2000:
            await shuffle(old)
        early, late = [], []
        for _ in range(50):
            (young,) = await seated(server, 1)
            while young.version < 7:
                await shuffle(young)
            for _ in range(6):
                early.append(await shuffle(young))
                late.append(await shuffle(old))
            young.close()
        first, last = median(early), median(late)
        print(f"History: move 10 {ms(first)}, move 2,000 {ms(last)}, ratio {last / first:.2f}")


async def growth(folder):
    small, large = (
        site(folder, str(n)).prepare(f"from tests.bench.crowded_database import fill; fill({n})")
        for n in (10_000, 100_000)
    )
    with small, large:
        moves, boards = {small: [], large: []}, {small: [], large: []}
        players = {server: (await seated(server, 1))[0] for server in moves}
        for _ in range(1000):
            for server, player in players.items():
                moves[server].append(await player.move())
        few, many = map(median, moves.values())
        print(f"A move: 10,000 games {ms(few)}, 100,000 {ms(many)}, ratio {many / few:.2f}")

        for player in players.values():
            await player.request("/daily/yukon/start", {})
        for _ in range(150):
            for server, player in players.items():
                began = time.perf_counter()
                assert "You are <b>number" in await player.request("/daily")
                boards[server].append(time.perf_counter() - began)
        few, many = map(median, boards.values())
        print(f"Leaderboard: 10,000 entries {ms(few)}, 100,000 {ms(many)}, ratio {many / few:.2f}")


async def club(folder):
    """On a Sunday, when the week's table has the most to add up."""
    small, large = (
        Server(folder / str(size[0]), env=NO_LIMITS).prepare(
            f"from tests.bench.crowded_club import fill; fill{size}"
        )
        for size in ((20, 31), (200, 3 * 365))
    )
    with small, large:
        times, code = {small: [], large: []}, "c" * 20
        viewers = {server: (await seated(server, 1))[0] for server in times}
        for viewer in viewers.values():
            await viewer.request(f"/club/join/{code}", {})
        for _ in range(200):
            for server, viewer in viewers.items():
                began = time.perf_counter()
                assert "Past winners" in await viewer.request(f"/club/{code}")
                times[server].append(time.perf_counter() - began)
        few, many = map(median, times.values())
        print(
            f"A club's page: 20 members and a month {ms(few)}, "
            f"200 and three years {ms(many)}, ratio {many / few:.2f}"
        )


async def flatout(folder):
    with site(folder) as server:
        latencies = await keep_playing(await seated(server, 200), 20)
        assert "ERROR" not in server.log.read_text()
        print(
            f"Flat out: 200 players, {len(latencies):,} moves in 20 s, no error, "
            f"p99 {ms(percentile(latencies, 0.99))}"
        )


async def capacity(folder):
    with site(folder) as server:
        players = []
        for count in range(200, 3001, 100):
            newcomers = await seated(server, count - len(players))
            # Spread over their games, as real players are, and past the creation of their rows.
            for player in newcomers:
                await player.move()
            players += newcomers
            late = percentile(await keep_playing(players, 8, every=2), 0.99)
            print(f"Capacity: {count} players, p99 {ms(late)}")
            if late > 0.1:
                break


async def soak(folder):
    env = NO_LIMITS | {"YUKON_SOLVER_WORKERS": "1"}
    with Server(folder, env=env, real_clock=True).prepare() as server:
        server.wait_for_solver()
        players, sizes, moves = await seated(server, 100), [], 0
        with Company(server, pause=1) as company:
            for _ in range(SOAK_SECONDS // 20):
                await asyncio.to_thread(company.race_the_computer)
                watched = [f"/ws{player.address}" for player in players if player.version][:10]
                crowds = [await crowd_of(30, server.port, path) for path in watched]
                moves += len(await keep_playing(players, 20, every=1))
                sizes.append(megabytes(server))
                for crowd in crowds:
                    dismiss(crowd)
        assert "ERROR" not in server.log.read_text()
    games = stored_games(server).values()
    ours = sum(command.startswith("c") and len(command) < 6 for each in games for command in each)
    assert ours == moves, f"{moves:,} moves were acknowledged, and {ours:,} stored"
    computers = sum(command.startswith("script") for each in games for command in each)
    print(
        f"Soak: {moves:,} moves, all stored; {computers:,} of computers; {company.rounds} visits "
        f"to a club; MB each minute: {' '.join(f'{size:.1f}' for size in sizes[2::3])}"
    )


async def limits(folder):
    server = Server(folder, env=NO_LIMITS | {"YUKON_SOLVER_WORKERS": "1"}, real_clock=True)
    assert await asyncio.to_thread(measure_limits, server), "a limit was missed"


PARTS = [
    cpu,
    history,
    growth,
    club,
    past,
    visit,
    start,
    rush,
    doors,
    room,
    blackout,
    board,
    storm,
    fanout,
    mover,
    flatout,
    stalled,
    capacity,
    postgres,
    limits,
]


def main():
    by_name = {part.__name__: part for part in [*PARTS, soak]}
    if unknown := set(sys.argv[1:]) - by_name.keys():
        sys.exit(f"No such part: {', '.join(unknown)}. Choose from {', '.join(by_name)}.")
    allow_many_sockets()
    for part in [by_name[name] for name in sys.argv[1:]] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            uvloop.run(asyncio.wait_for(part(Path(folder)), _LONGEST_PART_SECONDS))


if __name__ == "__main__":
    main()
