"""Those in the room. Each does what the scripts of its page would."""

import asyncio
import html
import random
import re
import secrets
import time
from collections import defaultdict
from contextlib import suppress

from games.rules.position import WHOLE_WAY
from tests.bench.clients import Refused
from tests.bench.room.browser import Browser

EVERY_SECONDS = 2
_LAST_LOOK_SECONDS, _A_RACER, _SOON_SECONDS = 2, 0.04, 0.25
_ROUND = re.compile(rb'data-race="(\w+)" data-round="(\d+)"')
_ROW = re.compile(rb'id="(?:runner|leader)-\d+"[^>]* data-row="\d+ (\d+) .*?<bdi>(.*?)</bdi>')


class Screen(Browser):
    """It times each gain, from its move's answer to the first frame that shows it."""

    def __init__(self, port, refusals):
        super().__init__(port, refusals)
        self.lags, self.unshown, self._shares = [], defaultdict(list), {}

    def expect(self, name, progress):
        share = 100 * progress // WHOLE_WAY
        if share > self._shares.get(name, 0):
            self.unshown[name].append((share, time.perf_counter()))

    def on_frame(self, path, frame):
        for share, name in _ROW.findall(frame):
            share, name = int(share), name.decode()
            self._shares[name], waiting = share, self.unshown[name]
            while waiting and waiting[0][0] <= share:
                self.lags.append(time.perf_counter() - waiting.pop(0)[1])

    def end_round(self):
        """A gain of the last moment is shown by the result instead."""
        self.lags += [time.perf_counter() - at for each in self.unshown.values() for _, at in each]
        self.unshown.clear()
        self._shares.clear()


class Guest(Browser):
    """It follows a winning line, and now and then takes a move back and makes it again."""

    def __init__(self, port, refusals, name, screen):
        super().__init__(port, refusals)
        self.name, self._screen, self._chance = name, screen, random.Random(name)
        self._summoned, self._round_over = asyncio.Event(), asyncio.Event()
        self._rivals = b""
        self.games, self.reached = {}, []
        """The commands that each game has acknowledged, and its best progress."""
        self.seated_at, self.cards_at, self.latencies = [], [], []

    def on_frame(self, path, frame):
        if path == "/ws/notices" and b"data-summons" in frame:
            self._summoned.set()
        news = path.endswith("/rivals") and _ROUND.search(frame)
        self._rivals = frame if news else self._rivals
        if news and (news[1] in (b"pause", b"over") or int(news[2]) != len(self.games)):
            self._round_over.set()

    def on_leaving(self):
        self._summoned.clear()
        self._round_over.clear()

    async def join(self, link):
        await self.go(link)
        await self.submit(f"{link}/join", name=self.name)
        assert "to-join" not in self.page, self.page

    async def play_a_round(self, link, line):
        await self._summoned.wait()
        await self.submit(f"{link}/cards", early="1")
        game = re.search(r'data-game="([^"]+)"', self.page)[1]
        assert f'data-round="{len(self.games) + 1}"' in self.page, f"{self.name} missed a round"
        self.games[game] = []
        self.reached.append(0)
        self.seated_at.append(time.time())
        await self._wait_for_the_start(game)
        self.cards_at.append(time.time())
        await self._move_until_the_end(game, line)

    async def leave_the_table(self, link):
        """The winner stays."""
        if self.reached[-1] < WHOLE_WAY:
            size = int(re.search(rb'data-size="(\d+)', self._rivals)[1])
            await asyncio.sleep(_LAST_LOOK_SECONDS + self._chance.random() * _A_RACER * size)
            await self.go(link)

    async def review(self):
        """Both parts of the last game's, each asked for as soon as the page offers it."""
        await self.go(game := list(self.games)[-1])
        page = self.page
        while True:
            if asks := re.search(r'(?s)hx-post="([^"]+)"[^>]*, load.*?"part" value="(\w+)', page):
                page = await self.ask(html.unescape(asks[1]), {"part": asks[2]})
            elif looks := re.search(r'hx-get="([^"]+)" hx-trigger="every (\d+)ms', page):
                await asyncio.sleep(int(looks[2]) / 1000)
                page = await self.ask(html.unescape(looks[1])) or page
            else:
                break
        if "It began at" not in page or "could not be worked out" in page:
            self.refusals.append(f"the review of {game}")

    async def _wait_for_the_start(self, game):
        if starts_in := re.search(r'data-starts-in="(\d+)"', self.page):
            await asyncio.sleep(int(starts_in[1]) / 1000 - (time.time() - self.arrived_at))
            while "data-card=" not in await self.ask(f"{game}/clock", {"version": 0}):
                await asyncio.sleep(_SOON_SECONDS)

    async def _move_until_the_end(self, game, line):
        due = time.perf_counter() + EVERY_SECONDS * self._chance.random()
        for move in self._moves(line):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._round_over.wait(), due - time.perf_counter())
            if self._round_over.is_set():
                return
            if not await self._move(game, move):
                return
            self.latencies.append(time.perf_counter() - due)
            due = max(due + EVERY_SECONDS, time.perf_counter())
        await self.ask(f"{game}/result")
        await self._round_over.wait()
        if self.reached[-1] == WHOLE_WAY:
            await self.ask(f"{game}/result")

    async def _move(self, game, move):
        """False if the round had ended."""
        commands, command = self.games[game], secrets.token_hex(8)
        try:
            fields = {"id": command, "version": len(commands), "move": move}
            reply = await self.ask(f"{game}/move", fields)
        except Refused as refusal:
            if "Time is up" in refusal.text:
                return False
            raise
        commands.append(command)
        progress = int(re.search(r'data-progress="(\d+)"', reply)[1])
        if progress > self.reached[-1]:
            self.reached[-1] = progress
            self._screen.expect(self.name, progress)
        return True

    def _moves(self, line):
        doubt = 0.3 * self._chance.random()
        for move in line[:-1]:
            yield from (move, "undo", "redo") if self._chance.random() < doubt else (move,)
        yield line[-1]
