import asyncio
import threading

import pytest
from django.urls import reverse

from yukon_site.server.bridge import Bridge

GAME = "a" * 32
HINTS = [reverse(name, args=[GAME]) for name in ("fair_hint", "chance")]
SEARCHES = [reverse(name, args=[GAME]) for name in ("hint", "outlook")]
SEARCHES += [reverse("solve"), reverse("next_puzzle")]


class Site:
    """Answers nobody at `slow` until it is let go."""

    def __init__(self, slow):
        self.slow, self.let_go, self.answered = slow, threading.Event(), []
        self.bridge = Bridge(self)

    def __call__(self, environ, start_response):
        assert environ["PATH_INFO"] != self.slow or self.let_go.wait(60)
        self.answered.append(environ["HTTP_COOKIE"])
        start_response("200 OK", [])
        return []

    def post(self, path, browser):
        scope = {"method": "POST", "path": path, "query_string": b"", "scheme": "http"}
        scope |= {"http_version": "1.1", "headers": [(b"cookie", browser.encode())]}
        return asyncio.ensure_future(self.bridge(scope, None, lambda _: asyncio.sleep(0)))


@pytest.mark.parametrize("slow", [*HINTS, *SEARCHES])
def test_a_crowd_that_waits_for_the_solver_holds_up_no_page_and_no_other_kind_of_help(slow):
    async def scene(site):
        crowd = [site.post(slow, str(n)) for n in range(100)]
        await site.post("/", "page")
        await site.post((SEARCHES if slow in HINTS else HINTS)[0], "help")
        site.let_go.set()
        await asyncio.gather(*crowd)

    asyncio.run(scene(site := Site(slow)))
    assert (site.answered[:2], len(site.answered)) == (["page", "help"], 102)


def test_a_browser_that_asks_for_many_searches_has_one_place_in_the_line(monkeypatch):
    async def scene(site):
        asks = [site.post(site.slow, browser) for browser in "aaab"]
        await site.post("/", "page")
        site.let_go.set()
        await asyncio.gather(*asks)

    monkeypatch.setenv("YUKON_SOLVER_WORKERS", "1")
    asyncio.run(scene(site := Site(SEARCHES[0])))
    assert site.answered == ["page", *"abaa"]
