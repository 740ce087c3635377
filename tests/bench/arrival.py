"""How soon there is something to play: on a first visit, and on a first start."""

import asyncio
import subprocess
import sys
import time
from contextlib import ExitStack
from statistics import median

from playwright.async_api import async_playwright

from tests.bench.clients import Http
from tests.bench.rig import NO_LIMITS, site
from tests.bench.slow_line import SlowLine
from tests.browser.chromium import ARGUMENTS, find_chromium
from tests.server import Server

_LOADED = "performance.getEntriesByType('navigation')[0].loadEventStart / 1000"
# Long enough for all that a page fetches after it has loaded.
_SETTLING_SECONDS = 5
_BUSY_PROGRAMS, _PATIENCE_SECONDS = 2, 400


async def visit(folder):
    with site(folder).prepare() as ours:
        async with async_playwright() as playwright:
            path = find_chromium(playwright.chromium)
            browser = await playwright.chromium.launch(executable_path=path, args=ARGUMENTS)
            sides = {"in English": (ours, "en"), "in German": (ours, "de")}
            rounds = [[await _visit(browser, *side) for side in sides.values()] for _ in range(6)]
            seconds = [median(each[0] for each in side[1:]) for side in zip(*rounds, strict=True)]
            for name, taken, (_, requests, size) in zip(sides, seconds, rounds[-1], strict=True):
                print(
                    f"First visit, {name}: {len(requests)} requests, {size / 1000:.0f} KB, "
                    f"{taken:.2f} s"
                )
            taken, requests, _ = await _visit(browser, ours, "en", again=True)
            print(f"Return to a game in hand: {taken:.2f} s, and asks for {' '.join(requests)}")


async def _visit(browser, server, language, *, again=False):
    async with SlowLine(server.port) as line:
        context = await browser.new_context(locale=language, viewport={"width": 390, "height": 664})
        page = await context.new_page()
        if again:
            await page.goto(f"{line.url}/yukon/743")
            await page.keyboard.type("ad\n\n")
            await page.wait_for_selector('#status[data-version="1"]', state="attached")
            await page.reload()
            await asyncio.sleep(_SETTLING_SECONDS)
            await page.goto("about:blank")
            await asyncio.sleep(1)
            line.reset()
        await page.goto(line.url)
        seconds, before_load = await page.evaluate(_LOADED), list(line.requests)
        await asyncio.sleep(_SETTLING_SECONDS)
        requests, size = before_load if again else list(line.requests), line.received
        await context.close()
        return seconds, requests, size


async def start(folder):
    """With an empty data folder and nothing compiled."""
    for busy in (0, _BUSY_PROGRAMS):
        env = {"YUKON_SOLVER_WORKERS": "1", "NUMBA_CACHE_DIR": str(folder / f"compiled {busy}")}
        server = Server(folder / str(busy), env=NO_LIMITS | env, real_clock=True)
        with ExitStack() as running:
            for _ in range(busy):
                spin = subprocess.Popen([sys.executable, "-c", "while True: pass"])
                running.callback(spin.kill)
            began = time.perf_counter()
            running.enter_context(server)
            visitor, times = Http(server.port), [time.perf_counter() - began]
            for path, wanted in [("/", "winnable, easy"), ("/daily", "Leaderboard")]:
                assert wanted in await visitor.request(path), f"{path} was not ready"
                times.append(time.perf_counter() - began)
            while "Winnable" not in await _solved(visitor):
                assert time.perf_counter() < began + _PATIENCE_SECONDS
                await asyncio.sleep(1)
            print(
                f"First start beside {busy} busy programs: listening after {times[0]:.1f} s, a "
                f"proved deal at {times[1]:.1f}, the daily at {times[2]:.1f}, "
                f"the solver at {time.perf_counter() - began:.0f}"
            )


async def _solved(visitor):
    try:
        return await visitor.request("/solve?game=743")
    except RuntimeError:
        return ""
