"""Feeds that depend on who is looking."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from itertools import islice
from typing import Self

from games.live.feeds import Feed, Snapshot, Viewer
from games.players.devices import signed_in
from games.players.visitors import Visitor

_A_QUERY = 500


class VisitorFeed(Feed):
    """Opened afresh, or closed, once its visitor is signed out, renamed, banned or blocked."""

    def __init__(self, topic: str, visitor: Visitor) -> None:
        self.topic, self.cookies = topic, visitor.cookies
        if device := visitor.device:
            stamp = f"{device.token_hash} {device.player.audience_revision}"
            hidden = frozenset(map(str, visitor.circle.shunned))
            self.viewer = Viewer(str(device.player_id), stamp, hidden)

    def visitor(self) -> Visitor:
        """As stored now."""
        return Visitor(self.cookies)

    @staticmethod
    def stamps_that_hold(stamps: Collection[str]) -> set[str]:
        hashes, found = (stamp.split()[0] for stamp in stamps), set[str]()
        while some := list(islice(hashes, _A_QUERY)):
            devices = signed_in().filter(token_hash__in=some)
            rows = devices.values_list("token_hash", "player__audience_revision")
            found.update(f"{token} {revision}" for token, revision in rows)
        return found


class SharedFeed(VisitorFeed):
    """One that crowds follow. Its viewers' snapshots are taken together, and share the work."""

    at_once = _A_QUERY

    def snapshot(self) -> Snapshot | None:
        return self.snapshots([self])[0]

    @classmethod
    @abstractmethod
    def snapshots(cls, feeds: Sequence[Self]) -> list[Snapshot | None]: ...
