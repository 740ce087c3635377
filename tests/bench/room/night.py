"""A game night of three rounds, for new guests at one address, under the default limits."""

import asyncio
import json
import random
import time
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from statistics import median

from games import solver
from games.rules import deal
from tests.bench.rig import cpu_seconds, percentile
from tests.bench.room.audit import check_moves_and_points
from tests.bench.room.browser import Browser
from tests.bench.room.guests import Guest, Screen
from tests.bench.rushes import tree_megabytes
from tests.server import Server
from tests.services import Postgres
from yukon_site.services import solver_workers_for

ROUNDS = 3
_ARRIVING_SECONDS, _PATIENCE_SECONDS = 10, 240


@dataclass(frozen=True)
class Plan:
    guests: int = 100
    seconds: int = 60
    """Of each round, until the host ends it."""
    pause: int = 10
    cores: int = 2
    """The server gets as many solver processes as a machine with so many would start."""
    first_start: bool = False
    """With nothing compiled. The data folder is new in any case."""
    postgres: bool = False
    kill: bool = False
    """In the first round, and in the pause after it, which then ends by itself."""


async def room(folder):
    for plan in (Plan(), Plan(cores=4, first_start=True)):
        await hold(plan, folder / str(plan.cores))


async def blackout(folder):
    for postgres in (False, True):
        await hold(Plan(seconds=30, postgres=postgres, kill=True), folder / str(postgres))


async def hold(plan, folder):
    solver.warm_up()
    env = {
        "YUKON_SOLVER_WORKERS": str(solver_workers_for(plan.cores)),
        "YUKON_TRUSTED_PROXIES": "127.0.0.1",
    }
    if plan.first_start:
        env["NUMBA_CACHE_DIR"] = str(folder / "compiled")
    with ExitStack() as running:
        if plan.postgres:
            env["DATABASE_URL"] = running.enter_context(Postgres()).new_database()
        server = Server(folder, env=env, real_clock=True)
        server.env["YUKON_URL"] = server.url
        night = _Night(plan, running.enter_context(server))
        print(plan)
        watch = asyncio.create_task(night.watch_memory())
        try:
            await night.play()
            if not plan.kill:
                night.report_times()
                night.report_memory("Until the last round's end")
                await night.review()
                night.report_memory("During the reviews")
            await night.audit()
        finally:
            watch.cancel()
            for browser in (night.screen, *night.guests):
                browser.close()
            print(server.log.read_text(), end="")
        assert not night.refusals
        assert not server.log.read_text()


class _Night:
    def __init__(self, plan, server):
        self.plan, self.server, self.refusals = plan, server, []
        self.screen = Screen(server.port, self.refusals)
        self.guests = [
            Guest(server.port, self.refusals, f"Guest {n}", self.screen) for n in range(plan.guests)
        ]
        self.host = self.guests[0]
        self.sizes, self.starts, self.countdowns, self.shares = [], [], [], []

    async def watch_memory(self):
        while True:
            if self.server.process.poll() is None:
                self.sizes.append(tree_megabytes(self.server.process.pid))
            await asyncio.sleep(0.1)

    async def play(self):
        await self.host.go("/race/night")
        await self.host.submit("/race", name=self.host.name, rounds=ROUNDS)
        self.link, lines = self.host.path, await self._winning_lines()
        await self.screen.go(f"{self.link}/screen")
        await asyncio.gather(*map(self._arrive, self.guests[1:]))
        async with asyncio.TaskGroup() as everyone:
            everyone.create_task(self._preside())
            for guest in self.guests:
                everyone.create_task(self._take_part(guest, lines))

    async def review(self):
        began = time.perf_counter()
        await asyncio.gather(*(guest.review() for guest in self.guests))
        print(f"  The last review after {time.perf_counter() - began:.1f} s")

    async def _winning_lines(self):
        """Read from the database, where a match has its deals before it starts."""
        while True:
            ((reserved,),) = self.server.sql("SELECT CAST(reserved AS text) FROM races_race")
            if len(numbers := json.loads(reserved)) == ROUNDS:
                wins = (solver.solve(deal("yukon", int(number)), 60) for number in numbers)
                return [list(map(str, win.moves)) for win in wins]
            await asyncio.sleep(0.2)

    async def _arrive(self, guest):
        await asyncio.sleep(_ARRIVING_SECONDS * random.random() * self.plan.guests / 100)
        await guest.join(self.link)

    async def _take_part(self, guest, lines):
        for line in lines:
            await guest.play_a_round(self.link, line)
            await guest.leave_the_table(self.link)

    async def _preside(self):
        """From a second tab of the host's."""
        plan, server, tab = self.plan, self.server, Browser(self.server.port, self.refusals)
        tab.cookies = self.host.cookies
        for number in range(1, ROUNDS + 1):
            cpu = cpu_seconds(server)
            if not (plan.kill and number == 2):
                await tab.ask(f"{self.link}/start", {})
            self.starts.append(start := await self._start_of(number))
            await asyncio.sleep(start - time.time())
            self.countdowns.append(cpu_seconds(server) - cpu)
            cpu = cpu_seconds(server)
            await self._until_all_have_cards(number)
            await asyncio.sleep(plan.seconds / 2)
            if plan.kill and number == 1:
                await self._kill(mid_move=True)
            await asyncio.sleep(plan.seconds / 2)
            self.shares.append((cpu_seconds(server) - cpu) / (time.time() - start))
            await tab.ask(f"{self.link}/end", {"round": number})
            self.screen.end_round()
            if plan.kill and number == 1:
                await self._kill()
            if number < ROUNDS:
                await asyncio.sleep(plan.pause)
        tab.close()

    async def _start_of(self, number):
        query = f"SELECT starts_at FROM races_round WHERE number = {number}"
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not (rows := self.server.sql(query)):
                await asyncio.sleep(0.5)
        stored = datetime.fromisoformat(str(rows[0][0]))
        return stored.replace(tzinfo=stored.tzinfo or UTC).timestamp()

    async def _until_all_have_cards(self, number):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while late := [guest.name for guest in self.guests if len(guest.cards_at) < number]:
            assert time.monotonic() < deadline, f"No cards in round {number}: {late}"
            await asyncio.sleep(0.1)

    async def _kill(self, *, mid_move=False):
        """With `mid_move`, after a move's commit and before its guest has read the answer."""
        count = "SELECT count(*) FROM play_move"
        while mid_move and self.server.sql(count)[0][0] == self._acknowledged():
            await asyncio.sleep(0.001)
        self.server.stop(kill=True)
        for guest in self.guests:
            guest.lose_the_reply()
        await asyncio.to_thread(self.server.start)

    def _acknowledged(self):
        return sum(len(commands) for guest in self.guests for commands in guest.games.values())

    async def audit(self):
        whole_table = await self.host.ask(f"{self.link}?all")
        moves, points = check_moves_and_points(self.server, self.guests, whole_table)
        resent = sum(guest.resent for guest in self.guests)
        print(f"  {moves:,} moves and {points:,} points, all kept; {resent} requests sent again")
        print(f"  Refused: {len(self.refusals)}", *sorted(set(self.refusals))[:5])

    def report_memory(self, when):
        real, resident, processes = map(max, zip(*self.sizes, strict=True))
        print(f"  {when}: {resident:.0f} MB as RSS, {real:.0f} as PSS, in {processes} processes")
        self.sizes.clear()

    def report_times(self):
        def last(moments):
            rounds = zip(self.starts, zip(*moments, strict=True), strict=True)
            return ", ".join(f"{max(times) - start:+.2f}" for start, times in rounds)

        moves, lags = [s for guest in self.guests for s in guest.latencies], self.screen.lags
        print(
            f"  From each start: the last table {last(each.seated_at for each in self.guests)} s, "
            f"the last cards {last(each.cards_at for each in self.guests)} s\n"
            f"  Moves: p50 {1e3 * median(moves):.0f} ms, p99 {1e3 * percentile(moves, 0.99):.0f}\n"
            f"  The screen's lag over {len(lags):,} gains: median {median(lags):.2f} s, "
            f"p99 {percentile(lags, 0.99):.2f}, at most {max(lags):.2f}\n"
            f"  The server's CPU: {median(self.countdowns):.1f} s for a countdown, "
            f"{median(self.shares):.0%} of a core in a round"
        )
