"""The hub and the consumer, on a feed that needs no database."""

import asyncio
from collections import deque
from concurrent.futures import ThreadPoolExecutor

import pytest
from asgiref.testing import ApplicationCommunicator
from channels.db import database_sync_to_async
from django.db import transaction

from games.live.feeds import Feed, Snapshot, Update, Viewer, Watcher
from games.live.hub import hub
from games.live.inbox import INBOX_SIZE, Inbox, send_courier
from games.live.sockets import feed_socket

pytestmark = pytest.mark.django_db(transaction=True)


class Counter(Feed):
    topic = "counter"
    takes_patches = True
    count = 0
    allowed = True

    def version(self):
        return self.count

    def snapshot(self):
        return Snapshot(self.count, f"snapshot {self.count}") if self.allowed else None

    def step(self, *, lost=False):
        self.count += 1
        if not lost:
            hub.publish(self.topic, Update(self.count - 1, self.count, f"patch {self.count}"))


class Socket(ApplicationCommunicator):
    def __init__(self, feed, then=(), client="127.0.0.1", **headers):
        feeds = iter([feed, *then])
        scope = {
            "type": "websocket",
            "path": "/ws/counter",
            "client": (client, 1),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
            "url_route": {"kwargs": {}},
        }
        super().__init__(feed_socket(lambda cookies: next(feeds)), scope)

    async def connect(self):
        await self.send_input({"type": "websocket.connect"})
        return (await self.receive_output(20))["type"] == "websocket.accept"

    async def frame(self):
        message = await self.receive_output(20)
        return message.get("text", message.get("code"))


def run(scenario):
    async def with_hub():
        async with hub.running():
            feed = Counter()
            socket = Socket(feed)
            assert await socket.connect()
            assert await socket.frame() == "snapshot 0"
            await scenario(feed, socket)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, with_hub()).result()


def test_updates_arrive_in_order_after_the_snapshot():
    async def scenario(feed, socket):
        feed.step()
        feed.step()
        assert [await socket.frame(), await socket.frame()] == ["patch 1", "patch 2"]

    run(scenario)


def test_a_gap_brings_a_snapshot():
    async def scenario(feed, socket):
        feed.step(lost=True)
        feed.step()
        assert await socket.frame() == "snapshot 2"

    run(scenario)


def test_a_heartbeat_carries_the_version_and_exposes_a_lost_last_update():
    async def scenario(feed, socket):
        await hub.beat()
        assert await socket.frame() == "<!-- version 0 -->"
        feed.step(lost=True)
        await hub.beat()
        assert await socket.frame() == "snapshot 1"

    run(scenario)


def test_one_topics_fault_costs_no_other_its_heartbeat(caplog):
    async def scenario(broken, _):
        other = Counter()
        other.topic, broken.version = "other", lambda: 1 / 0
        socket = Socket(other)
        await socket.connect()
        await socket.frame()
        await hub.beat()
        assert await socket.frame() == "<!-- version 0 -->"

    run(scenario)
    assert "The heartbeat of counter failed" in caplog.text


def test_a_stalled_layer_holds_one_probe_and_no_heartbeat(monkeypatch):
    async def scenario(feed, socket):
        asked, answer = asyncio.Event(), asyncio.Event()

        async def stalled(*_):
            asked.set()
            await answer.wait()
            raise ConnectionError

        monkeypatch.setattr("games.live.link.PATIENCE_SECONDS", 3600)
        monkeypatch.setattr(hub, "_healthy", True)
        monkeypatch.setattr(hub._link._layer, "group_send", stalled)
        first = asyncio.ensure_future(asyncio.to_thread(hub.is_healthy))
        await asked.wait()
        assert await asyncio.wait_for(asyncio.to_thread(hub.is_healthy), 20)
        feed.watcher = Watcher("1", "Ben")
        await asyncio.wait_for(hub.beat(), 20)
        assert await socket.frame() == "<!-- version 0 -->"
        answer.set()
        assert not await first

    run(scenario)


def test_sockets_that_come_at_once_keep_to_the_cap_and_free_their_places(settings):
    settings.MAX_SOCKETS_AN_ADDRESS = 5

    async def scenario(feed, _):
        for _ in range(2):
            sockets = [Socket(feed, client="203.0.113.9") for _ in range(15)]
            await asyncio.gather(*(socket.connect() for socket in sockets))
            frames = [await socket.frame() for socket in sockets]
            assert (frames.count("snapshot 0"), frames.count(1013)) == (5, 10)
            for socket in sockets:
                await socket.send_input({"type": "websocket.disconnect", "code": 1000})
                await socket.wait(20)

    run(scenario)


def test_a_viewer_who_may_not_have_patches_gets_snapshots_instead():
    async def scenario(feed, socket):
        feed.takes_patches = False
        feed.step()
        assert await socket.frame() == "snapshot 1"

    run(scenario)


def test_what_a_transaction_publishes_is_sent_only_if_it_commits():
    @database_sync_to_async
    def write(feed, words, rolled_back):
        with transaction.atomic():
            hub.publish(feed.topic, Update.aside(words))
            transaction.set_rollback(rolled_back)

    async def scenario(feed, socket):
        await write(feed, "taken back", rolled_back=True)
        await write(feed, "kept", rolled_back=False)
        assert await socket.frame() == "kept"

    run(scenario)


def test_a_socket_is_closed_when_its_viewer_is_no_longer_allowed():
    async def scenario(feed, socket):
        feed.allowed = False
        hub.publish(feed.topic)
        assert await socket.frame() == 4403

    run(scenario)


@pytest.mark.parametrize("told", [True, False])
def test_a_socket_whose_viewer_has_changed_is_opened_afresh_or_closed(told):
    async def scenario(*_):
        old, new = Counter(), Counter()
        old.viewer, new.viewer, new.count = Viewer("7", "old"), Viewer("7", "new"), 5
        old.topic = new.topic = "own"
        old.stamps_that_hold = new.stamps_that_hold = lambda stamps: ()
        socket = Socket(old, then=[new, None])
        await socket.connect()
        for frame in ("snapshot 0", "snapshot 5"):
            while (found := await socket.frame()).startswith("<!--"):
                pass
            assert found == frame
            hub.reopen("7") if told else await hub.beat()
        while isinstance(found := await socket.frame(), str):
            assert found.startswith("<!--")
        assert found == 4403

    run(scenario)


def test_an_aside_does_not_reach_a_viewer_who_hides_its_sender():
    async def scenario(feed, socket):
        feed.viewer = Viewer("1", "", hides=frozenset("2"))
        for sender in "23":
            hub.publish(feed.topic, Update.aside(f"cheer of {sender}", sender))
        assert await socket.frame() == "cheer of 3"

    run(scenario)


def test_only_the_sites_own_pages_may_open_a_socket():
    async def scenario(feed, _):
        host = "cards.example:8000"
        assert await Socket(feed, host=host, origin=f"http://{host}").connect()
        assert not await Socket(feed, host=host, origin="http://cards.example:9000").connect()
        assert not await Socket(feed, host=host, origin="null").connect()

    run(scenario)


def test_a_socket_that_stops_reading_holds_a_bounded_backlog_that_starts_with_a_gap():
    inbox = Inbox(Counter(), None)
    for n in range(10 * INBOX_SIZE):
        inbox.put(Update(n, n + 1, "patch"))
    assert len(inbox.updates) <= INBOX_SIZE
    assert inbox.updates[0].since is None


class SlowViewer:
    """An inbox whose socket takes frames only while it has room."""

    def __init__(self, feed):
        self.room, self.frames, self.left = asyncio.Event(), asyncio.Queue(), False
        self.room.set()
        self.inbox = Inbox(feed, self._send)
        self.relaying = asyncio.create_task(self.inbox.relay())

    async def _send(self, text):
        await self.room.wait()
        if self.left:
            raise ConnectionResetError
        self.frames.put_nowait(text)

    async def gets(self, count):
        return [await asyncio.wait_for(self.frames.get(), 20) for _ in range(count)]


def tell(viewers, version):
    for viewer in viewers:
        viewer.inbox.put(Update(version - 1, version, f"patch {version}"))
    send_courier(deque(viewer.inbox for viewer in viewers))


def test_full_sockets_hold_up_nobody_and_get_every_update_in_order_once_they_have_room():
    async def scenario(feed, _):
        viewers = [SlowViewer(feed) for _ in range(6)]
        stalled, reading = [viewers[n] for n in (0, 1, 4)], [viewers[n] for n in (2, 3, 5)]
        for viewer in stalled:
            viewer.room.clear()
        for version in (1, 2):
            tell(viewers, version)
            assert [await viewer.gets(1) for viewer in reading] == 3 * [[f"patch {version}"]]
        tell(viewers, 3)
        for viewer in stalled:
            viewer.room.set()
            assert await viewer.gets(3) == ["patch 1", "patch 2", "patch 3"]

    run(scenario)


def test_a_send_that_fails_ends_its_own_socket_and_no_other():
    async def scenario(feed, _):
        gone, staying = viewers = [SlowViewer(feed), SlowViewer(feed)]
        gone.left = True
        tell(viewers, 1)
        assert await staying.gets(1) == ["patch 1"]
        with pytest.raises(ConnectionResetError):
            await gone.relaying

    run(scenario)


def test_an_update_that_waits_at_a_full_socket_never_follows_the_next_snapshot():
    async def scenario(feed, _):
        stalled, reading = viewers = [SlowViewer(feed), SlowViewer(feed)]
        stalled.room.clear()
        tell(viewers, 1)
        await reading.gets(1)
        stalled.relaying.cancel()
        await asyncio.wait([stalled.relaying])
        stalled.room.set()
        await stalled.inbox.send(Update(None, 5, "snapshot 5"))
        stalled.relaying = asyncio.create_task(stalled.inbox.relay())
        tell([stalled], 6)
        assert await stalled.gets(2) == ["snapshot 5", "patch 6"]

    run(scenario)
