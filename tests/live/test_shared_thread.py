"""Who gets the sockets' thread next."""

import asyncio
from functools import partial
from types import SimpleNamespace

import pytest
from django.utils import translation

from games.live import shared_thread
from games.live.feeds import Feed, Snapshot
from games.live.inbox import Inbox
from games.live.shared_thread import SharedThread
from tests.live.test_crowds import run

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_crowd_takes_turns_with_other_subjects_and_other_kinds():
    order = []

    async def scenario(*_):
        thread = SharedThread()
        asked = [("board", "famous")] * 20 + [("board", "quiet")]
        asked += [("notices", str(n)) for n in range(20)] + [("race", "lone")]
        jobs = (thread.run(kind, name, partial(order.append, name)) for kind, name in asked)
        await asyncio.gather(*jobs)

    run(scenario)
    assert (len(order), order.index("quiet") <= 4, order.index("lone") <= 2) == (42, True, True)


class Counted(Feed):
    topic, at_once = "table", 3
    version = snapshot = None

    def __init__(self, name):
        self.name = name

    @classmethod
    def snapshots(cls, feeds):
        names = "".join(feed.name for feed in feeds)
        if "!" in names:
            raise ValueError(names)
        language = translation.get_language()
        return [Snapshot(0, f"{feed.name} of {names} in {language}") for feed in feeds]


def ask(thread, name, language="en"):
    with translation.override(language):
        return thread.snapshot(Inbox(Counted(name), None), first=True)


def test_those_who_wait_in_one_language_are_served_together_but_for_any_who_left():
    async def scenario(*_):
        thread = SharedThread()
        answers = [ask(thread, name) for name in "abcd"] + [ask(thread, "e", "de")]
        answers.pop(1).cancel()
        assert [each.html for each in await asyncio.gather(*answers)] == [
            "a of ac in en",
            "c of ac in en",
            "d of d in en",
            "e of e in de",
        ]

    run(scenario)


def test_a_fault_reaches_those_it_was_for_and_the_line_goes_on():
    async def scenario(*_):
        thread = SharedThread()
        answers = await asyncio.gather(*(ask(thread, n) for n in "a!cd"), return_exceptions=True)
        assert [type(each) for each in answers] == [ValueError] * 3 + [Snapshot]

    run(scenario)


def test_a_line_rests_by_how_long_it_held_the_thread_and_then_by_the_size_of_its_crowd(monkeypatch):
    readings, rests, sleep = iter([10, 10.25]), [], asyncio.sleep
    for name, value in {"rest": 5, "interval_for_each": 20}.items():
        monkeypatch.setattr(Counted, name, value)
    monkeypatch.setattr(shared_thread, "time", SimpleNamespace(perf_counter=readings.__next__))

    async def rest(seconds):
        if asyncio.current_task().get_coro().__name__ != "_serve":
            return await sleep(seconds)
        rests.append(seconds)
        return await sleep(0)

    async def scenario(*_):
        monkeypatch.setattr(asyncio, "sleep", rest)
        thread, inboxes = SharedThread(), (Inbox(Counted(name), None) for name in "abc")
        await asyncio.gather(*(thread.snapshot(each, first=False) for each in inboxes))
        await asyncio.gather(*thread._servers)

    run(scenario)
    assert rests[0] == 1.25
    assert 40 < rests[1] <= 60
