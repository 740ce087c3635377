"""Benchmarks with hundreds or thousands of sockets."""

import asyncio
import re
import time
from itertools import pairwise
from statistics import median

from games.rules.position import WHOLE_WAY
from tests.bench.clients import Http, Player, Viewer, crowd_of, dismiss, until_all_have
from tests.bench.rig import NO_LIMITS, baseline, megabytes, ms, percentile, seated, shuffle, site
from tests.server import Server

VIEWERS, STORM = 2000, 1500
_FILL = f"from tests.bench.crowded_database import fill_viewers; fill_viewers({VIEWERS})"
_RANKS = "from tests.bench.crowded_database import counted_ranks; print(*counted_ranks())"
_BEST = re.compile(rb'"number"><b>(\d+)')
_OWN_RANK = re.compile(rb'class="own"><td class="rank">([\d,]+)')


def _cookie(number):
    return f"yukon_guest={number:043}"


async def board(folder):
    """Every viewer has a result. One in four has friends, and is on the friends' board."""
    with site(folder).prepare(_FILL) as server:
        leader, *climbers = players = await seated(server, 21)
        for player in players:
            await player.start_daily()
        path = re.search(r'ws-connect="(/ws/daily[^"]+)"', await leader.request("/daily"))[1]
        server.shell("from tests.bench.crowded_database import befriend; befriend()")
        while (reached := leader.progress) < 12:
            await leader.move()
        viewers, sent, delays = [], {}, []
        for start in range(0, VIEWERS, 100):
            opening = (Viewer.open(server.port, path, _cookie(start + n)) for n in range(100))
            viewers += await asyncio.gather(*opening)

        def note(viewer, frame):
            viewer.last, best = frame, round(int(_BEST.search(frame)[1]) * WHOLE_WAY / 100)
            delays.extend(time.perf_counter() - sent[n + 1] for n in range(viewer.best, best))
            viewer.best = best

        for viewer in viewers:
            viewer.best, viewer.marker, viewer.on_frame = reached, b"leaderboard", note
        taken = []
        while leader.line:
            await asyncio.sleep(0.7)
            for player in climbers:
                taken.append(await player.move())
            while leader.progress <= reached:
                began = time.perf_counter()
                await leader.move()
            # A card that goes home may turn another.
            sent |= dict.fromkeys(range(reached + 1, leader.progress + 1), began)
            reached = leader.progress
        await asyncio.sleep(5)
        assert len(delays) == VIEWERS * len(sent), "some viewers never saw the last result"
        shown = [_OWN_RANK.search(viewer.last)[1].decode().replace(",", "") for viewer in viewers]
        assert shown == server.shell(_RANKS).split(), "some viewers have the wrong rank"
        print(
            f"Board: {len(sent)} results to {VIEWERS:,} viewers, each with their own rank: "
            f"median {ms(median(delays))}, 95% within {ms(percentile(delays, 0.95))}; "
            f"a move meanwhile {ms(median(taken))}"
        )
        dismiss(viewers)


async def storm(folder):
    """So many sockets open at once, while others open and a heartbeat is due every second."""
    env = NO_LIMITS | {"YUKON_HEARTBEAT_SECONDS": "1"}
    with Server(folder, env=env, real_clock=True).prepare(_FILL) as server:
        # The first has the deal that is now the daily.
        watched, other = players = (await seated(server, 3))[1:]
        for player in players:
            await player.move()
        daily = re.search(r'ws-connect="(/ws/daily[^"]+)"', await other.request("/daily"))[1]
        heart, beats = await Viewer.open(server.port, f"/ws{other.address}"), []
        heart.marker, heart.on_frame = b"version", lambda *_: beats.append(time.perf_counter())
        for name, path in [
            ("one game", f"/ws{watched.address}"),
            ("the daily", daily),
            ("their own notices", "/ws/notices"),
        ]:
            beats[:], waits = [time.perf_counter()], []
            crowd = asyncio.gather(
                *(Viewer.open(server.port, path, _cookie(n)) for n in range(STORM))
            )
            while not crowd.done():
                await asyncio.sleep(0.05)
                start = time.perf_counter()
                dismiss([await Viewer.open(server.port, f"/ws{other.address}")])
                waits.append(time.perf_counter() - start)
            end = time.perf_counter()
            print(
                f"Storm of {STORM:,} on {name}: all in after {end - beats[0]:.1f} s; "
                f"another game's socket waited at most {ms(max(waits))}; "
                f"longest between heartbeats {max(b - a for a, b in pairwise([*beats, end])):.1f} s"
            )
            dismiss(crowd.result())
            await asyncio.sleep(3)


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
