"""What a socket follows, and the updates that reach it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, Self

from django.utils.translation import get_language

ANY_VERSION = -1


class Update(NamedTuple):
    """`html` takes a page from version `since` to `version`.

    An update that fits no page, such as `CHANGED`, makes each socket fetch a snapshot.
    """

    since: int | None
    version: int
    html: str
    sender: str = ""
    """The key of the person who speaks in an aside."""
    language: str = ""
    source: Sequence[Any] = ()
    """Plain values, from which a feed can make `html` again for viewers in other languages."""

    @classmethod
    def aside(cls, html: str, sender: str = "") -> "Update":
        """Something for every viewer, whatever their page shows. Losing it does no harm."""
        return cls(ANY_VERSION, ANY_VERSION, html, sender)

    def made_from(self, *source: object) -> "Update":
        return self._replace(language=get_language() or "", source=source)


CHANGED = Update(None, 0, "")


class Snapshot(NamedTuple):
    version: int
    html: str
    lasts: float | None = None
    """Seconds until time alone outdates it."""


class Watcher(NamedTuple):
    key: str
    """The same for one person's several tabs."""
    name: str


class Viewer(NamedTuple):
    """Who a feed was opened for. Once that no longer holds, the feed is opened afresh."""

    key: str
    stamp: str
    """Changes with anything that the viewer's rights rest on."""
    hides: frozenset[str] = frozenset()
    """The keys of those whose names and asides are kept from this viewer."""


NOBODY = Viewer("", "")


class Feed(ABC):
    """One viewer's view of a topic."""

    topic: str
    takes_patches = False
    """Whether updates' HTML is for this viewer. If not, each change brings a snapshot."""
    asides_only = False
    interval = 0.0
    """The least time between two rounds of snapshots, in seconds."""
    interval_for_each = 0.0
    """The same for each viewer, where that comes to more, so that a crowd hears less often."""
    rest = 1
    """After taking snapshots, it leaves the thread to others for so many times as long."""
    at_once = 1
    """How many feeds `snapshots` takes."""
    watcher: Watcher | None = None
    """Set to count this viewer in the topic's crowd."""
    viewer = NOBODY

    @staticmethod
    def stamps_that_hold(stamps: Collection[str]) -> Collection[str]:
        """Asked on a thread once a heartbeat, for all feeds that share this function."""
        return stamps

    def version(self) -> int:
        """The topic's version now, asked on a thread once a heartbeat for all its viewers."""
        return 0

    @abstractmethod
    def snapshot(self) -> Snapshot | None:
        """All that the viewer should see now, or None if they no longer may. Runs on a thread."""

    @classmethod
    def snapshots(cls, feeds: Sequence[Self]) -> list[Snapshot | None]:
        """For viewers of one topic in one language. A feed that draws crowds shares work here."""
        return [feed.snapshot() for feed in feeds]

    def reworded(self, source: Sequence[Any]) -> str:
        """An update's HTML in the active language. Like `crowd_html`, it uses no database."""
        return ""

    def crowd_html(self, count: int, names: list[str]) -> str:
        """How the crowd is shown, if it is. Runs on the event loop, so it uses no database."""
        return ""
