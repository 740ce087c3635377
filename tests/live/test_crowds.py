"""Two hubs on one channel layer stand in for two processes."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

import pytest
from django.utils import translation

from games.live import feeds
from games.live import hub as hubs
from games.live.crowds import Crowd, Roster
from games.live.feeds import CHANGED, Feed, Update, Watcher
from games.live.inbox import Inbox


class Viewer(Feed):
    topic = "table"
    version = snapshot = None

    def __init__(self, key=None, name=""):
        self.watcher = Watcher(key, name) if key else None
        self.asides_only = key is None

    def crowd_html(self, count, names):
        return f"{count} {names}"


def watching(hub, feed):
    return hub.subscription(Recorder(feed, None))


class Recorder(Inbox):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.arrived = asyncio.Queue()

    def put(self, update):
        self.arrived.put_nowait(update)

    async def get(self):
        return await asyncio.wait_for(self.arrived.get(), 20)


async def until(inbox, html):
    while (await inbox.get()).html != html:
        pass


def run(scenario):
    async def with_hubs():
        first, second = hubs.Hub(), hubs.Hub()
        async with first.running(), second.running():
            await scenario(first, second)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, with_hubs()).result()


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(hubs, "ROSTER_SECONDS", 0)
    monkeypatch.setattr(hubs, "NUDGE_SECONDS", 0)


def test_a_crowd_is_counted_across_processes_with_each_person_once():
    async def scenario(first, second):
        async with (
            watching(first, Viewer("1", "Ben")),
            watching(first, Viewer("1", "Ben")) as tab,
        ):
            await until(tab, "1 ['Ben']")
            async with watching(second, Viewer()) as player:
                await until(player, "1 ['Ben']")
                async with watching(first, Viewer("2")):
                    await until(player, "2 ['Ben']")
                await until(player, "1 ['Ben']")

    run(scenario)


def test_a_burst_of_nudges_is_one_update():
    async def scenario(first, _):
        viewer = Viewer("1")
        viewer.watcher = None
        async with watching(first, viewer) as inbox:
            for _ in range(500):
                first.nudge("table")
            assert await inbox.get() == CHANGED
            first.publish("table", Update.aside("next"))
            assert (await inbox.get()).html == "next"

    run(scenario)


def test_a_viewer_is_not_shown_the_names_that_they_hide():
    async def scenario(first, second):
        shy = Viewer()
        shy.viewer = feeds.Viewer("9", "", hides=frozenset("1"))
        async with (
            watching(first, Viewer("1", "Ben")) as ben,
            watching(first, Viewer("2", "Cy")),
            watching(second, shy) as inbox,
        ):
            await until(inbox, "2 ['Cy']")
            await until(ben, "2 ['Ben', 'Cy']")

    run(scenario)


def test_each_kind_of_feed_shows_the_crowd_in_its_own_way():
    class Counting(Viewer):
        def crowd_html(self, count, names):
            return f"only {count}"

    async def scenario(hub, _):
        async with watching(hub, Viewer("1", "Ben")) as ben, watching(hub, Counting()) as other:
            assert [(await each.get()).html for each in (ben, other)] == ["1 ['Ben']", "only 1"]

    run(scenario)


def test_the_watchers_of_a_process_that_fell_silent_are_forgotten():
    crowd = Crowd()
    crowd.hear("killed", Roster(3, [Watcher("1", "Ben")]))
    assert (crowd.forget_silent(60), crowd.everyone.size) == (False, 3)
    assert (crowd.forget_silent(-1), crowd.everyone.size) == (True, 0)


def test_an_update_is_worded_once_for_each_language_that_is_watching():
    made = []

    class Reader(Viewer):
        def reworded(self, source):
            made.append(translation.get_language())
            return f"{source[0]} in {made[-1]}"

    async def scenario(hub, _):
        async with AsyncExitStack() as open_:
            inboxes = []
            for language in ("de", "en", "de", "fr"):
                with translation.override(language):
                    subscription = watching(hub, Reader("key"))
                inboxes.append(await open_.enter_async_context(subscription))
            hub.publish("table", Update(0, 1, "as made").made_from("9C-5"))
            wanted = ["9C-5 in de", "as made", "9C-5 in de", "9C-5 in fr"]
            await asyncio.gather(*map(until, inboxes, wanted))

    run(scenario)
    assert sorted(made) == ["de", "fr"]
