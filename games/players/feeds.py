"""Feeds that depend on who is looking."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import Any, Self

from django.http import Http404

from games.live.feeds import Feed, Snapshot, Viewer
from games.players.devices import signed_in
from games.players.visitors import Visitor

_A_QUERY = 500


class VisitorFeed(Feed):
    """Opened afresh, or closed, once its visitor is signed out, renamed, banned or blocked."""

    def __init__(self, visitor: Visitor) -> None:
        self.cookies = visitor.cookies
        if device := visitor.device:
            stamp = f"{device.token_hash} {device.player.audience_revision}"
            hidden = frozenset(map(str, visitor.circle.shunned))
            self.viewer = Viewer(str(device.player_id), stamp, hidden)

    @classmethod
    def open(cls, cookies: Mapping[str, str], *route: Any, **named: Any) -> Self | None:
        """With its address's arguments. A feed refuses its visitor by raising `Http404`."""
        try:
            return cls(Visitor(cookies), *route, **named)
        except Http404:
            return None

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


class PlayerFeed(VisitorFeed):
    """One that a stranger has no use for. Its `topic` may have a `{}` for its player's key."""

    def __init__(self, visitor: Visitor) -> None:
        if visitor.player is None:
            raise Http404
        super().__init__(visitor)
        self.player, self.topic = visitor.player, self.topic.format(visitor.player.pk)


class SharedFeed(VisitorFeed):
    """One that crowds follow. Its viewers' snapshots are taken together, and share the work."""

    at_once = _A_QUERY

    def snapshot(self) -> Snapshot | None:
        return self.snapshots([self])[0]

    @classmethod
    @abstractmethod
    def snapshots(cls, feeds: Sequence[Self]) -> list[Snapshot | None]: ...
