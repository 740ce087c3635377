"""The site's speed, against real clients on loopback. Run it alone on a Linux machine.

python -m tests.bench.site [PART…]     docs/performance.md explains each part
"""

import asyncio
import os
import random
import re
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import uvloop

from tests.bench.clients import Http, Player, crowd_of, dismiss, until_all_have
from tests.bench.limits import measure as measure_limits
from tests.golden import WINS
from tests.server import Server
from yukon_site.server.network import allow_many_sockets

_RATES = ("MOVES", "GAMES", "GUESTS", "WRITES", "SOLVER")
# Counted as always, but never reached.
NO_LIMITS = {f"YUKON_RATE_{name}": "99999999" for name in _RATES}
GOLDEN_DAILY = "from tests.supply import *; supply_golden_deal()"
SOAK_SECONDS = 600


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


async def cpu(folder):
    async def cost(server, plays):
        before, count = cpu_seconds(server), 0
        for play in plays:
            await play()
            count += 1
        return (cpu_seconds(server) - before) / count

    def to_the_end(players):
        return (player.move for player in players for _ in list(player.line))

    daily_site = site(folder, "daily").prepare(GOLDEN_DAILY)
    with site(folder) as ours, daily_site, baseline(folder) as stock:
        writer, rounds = Http(stock.port), []
        await writer.request("/")
        for _ in range(9):
            casual, ranked = await seated(ours, 4), await seated(daily_site, 4)
            for player in ranked:
                await player.start_daily()
            rows = [lambda: writer.request("/write", {"move": "5C-7"})] * 380
            work = ((ours, to_the_end(casual)), (daily_site, to_the_end(ranked)), (stock, rows))
            rounds.append([await cost(*each) for each in work])
            for player in casual + ranked:
                player.close()
        casual, ranked, row = (sum(each) / len(each) for each in zip(*rounds[1:], strict=True))
        print(f"CPU: a stock view's row {ms(row)}")
        print(f"CPU: a casual move {ms(casual)}, ratio {casual / row:.2f}")
        print(f"CPU: a ranked move {ms(ranked)}, ratio {ranked / row:.2f}")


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
                start = time.perf_counter()
                assert "You are <b>number" in await player.request("/daily")
                boards[server].append(time.perf_counter() - start)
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
                start = time.perf_counter()
                assert "Past winners" in await viewer.request(f"/club/{code}")
                times[server].append(time.perf_counter() - start)
        few, many = map(median, times.values())
        print(
            f"A club's page: 20 members and a month {ms(few)}, "
            f"200 and three years {ms(many)}, ratio {many / few:.2f}"
        )


async def burst(folder):
    with site(folder).prepare(GOLDEN_DAILY) as server:
        players = await seated(server, 100)
        path = re.search(r'ws-connect="([^"]+)"', await players[0].request("/daily"))[1]
        viewers, frames = await crowd_of(20, server.port, path), []
        for viewer in viewers:
            viewer.marker, viewer.on_frame = b"leaderboard", lambda: frames.append(1)

        async def rank(player):
            await player.start_daily()
            while player.line:
                await player.move()

        start = time.perf_counter()
        await asyncio.gather(*map(rank, players))
        seconds = time.perf_counter() - start
        print(
            f"Burst: {52 * len(players):,} results in {seconds:.0f} s, "
            f"{len(frames) / len(viewers) / seconds:.2f} updates a second for each of 20 viewers"
        )


async def fanout(folder):
    for count in (1000, 3000):
        with site(folder, str(count)) as ours, baseline(folder / str(count)) as stock:
            (player,), sender = await seated(ours, 1), Http(stock.port)
            await player.move()
            await sender.request("/")
            dismiss(await crowd_of(20, ours.port, f"/ws{player.address}"))
            before = megabytes(ours)
            crowd = await crowd_of(count, ours.port, f"/ws{player.address}")
            stock_crowd = await crowd_of(count, stock.port, "/")
            quick, slow = [], []
            for _ in range(15):
                quick.append(await until_all_have(crowd, player.move))
                slow.append(
                    await until_all_have(stock_crowd, lambda s=sender: s.request("/broadcast", {}))
                )
                await asyncio.sleep(0.5)
            each = (megabytes(ours) - before) * 1024 / count
            print(
                f"Fan-out to {count:,}: {ms(median(quick))}, stock {ms(median(slow))}, "
                f"{median(slow) / median(quick):.1f} times faster; {each:.1f} KB a socket"
            )
            ours.process.kill(), stock.process.kill()
            dismiss(crowd + stock_crowd)


async def mover(folder):
    with site(folder) as server:
        watched, alone = [await Player(server.port).deal() for _ in "ab"]
        await watched.move(), await alone.move()
        crowd = await crowd_of(1000, server.port, f"/ws{watched.address}")
        times = {watched: [], alone: []}
        for _ in range(20):
            for player, taken in times.items():
                await asyncio.sleep(1)
                taken.append(await player.move())
        busy, calm = map(median, times.values())
        print(f"Mover: {ms(calm)} alone, {ms(busy)} with 1,000 spectators, ratio {busy / calm:.2f}")
        dismiss(crowd)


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


async def stalled(folder):
    with site(folder) as server:
        (player,) = await seated(server, 1)
        await shuffle(player)
        crowd = await crowd_of(200, server.port, f"/ws{player.address}", small_buffer=True)
        for viewer in crowd:
            viewer.transport.pause_reading()
        sizes = [megabytes(server)]
        for _ in range(6):
            for _ in range(1600):
                await shuffle(player)
            sizes.append(megabytes(server))
        print(
            f"Stalled: 200 spectators stop reading; "
            f"MB every 1,600 moves: {' '.join(f'{s:.1f}' for s in sizes)}"
        )
        dismiss(crowd)


async def soak(folder):
    with site(folder) as server:
        players, sizes, moves = await seated(server, 100), [], 0
        for _ in range(SOAK_SECONDS // 20):
            chosen = [player for player in players if player.version][:10]
            crowds = [await crowd_of(30, server.port, f"/ws{player.address}") for player in chosen]
            moves += len(await keep_playing(players, 20, every=1))
            sizes.append(megabytes(server))
            for crowd in crowds:
                dismiss(crowd)
        assert "ERROR" not in server.log.read_text()
        print(f"Soak: {moves:,} moves; MB each minute: {' '.join(f'{s:.1f}' for s in sizes[2::3])}")


async def limits(folder):
    server = Server(folder, env=NO_LIMITS | {"YUKON_SOLVER_WORKERS": "1"}, real_clock=True)
    assert await asyncio.to_thread(measure_limits, server), "a limit was missed"


PARTS = [cpu, history, growth, club, burst, fanout, mover, flatout, stalled, capacity, limits]


def main():
    by_name = {part.__name__: part for part in [*PARTS, soak]}
    if unknown := set(sys.argv[1:]) - by_name.keys():
        sys.exit(f"No such part: {', '.join(unknown)}. Choose from {', '.join(by_name)}.")
    allow_many_sockets()
    for part in [by_name[name] for name in sys.argv[1:]] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            uvloop.run(asyncio.wait_for(part(Path(folder)), SOAK_SECONDS + 300))


if __name__ == "__main__":
    main()
