"""Feeds that depend on who is looking, and a player's own list of friends."""

from collections.abc import Collection, Mapping
from itertools import islice

from django.db.models import F, Sum
from django.template.loader import render_to_string

from games.live.feeds import Feed, Snapshot, Viewer
from games.live.hub import hub
from games.players.devices import signed_in
from games.players.friends import FRIEND, related
from games.players.models import Player
from games.players.visitors import Visitor

_A_QUERY = 500


class VisitorFeed(Feed):
    """Opened afresh, or closed, once its visitor is signed out, renamed, banned or blocked."""

    def __init__(self, topic: str, visitor: Visitor) -> None:
        self.topic, self._cookies = topic, visitor.cookies
        if device := visitor.device:
            stamp = f"{device.token_hash} {device.player.audience_revision}"
            hidden = frozenset(map(str, visitor.circle.shunned))
            self.viewer = Viewer(str(device.player_id), stamp, hidden)

    def visitor(self) -> Visitor:
        """As stored now."""
        return Visitor(self._cookies)

    @staticmethod
    def stamps_that_hold(stamps: Collection[str]) -> set[str]:
        hashes, found = (stamp.split()[0] for stamp in stamps), set[str]()
        while some := list(islice(hashes, _A_QUERY)):
            devices = signed_in().filter(token_hash__in=some)
            rows = devices.values_list("token_hash", "player__audience_revision")
            found.update(f"{token} {revision}" for token, revision in rows)
        return found


class FriendsFeed(VisitorFeed):
    takes_patches = False
    interval = 1.0

    def __init__(self, player: Player, visitor: Visitor) -> None:
        super().__init__(_topic_of(player.pk), visitor)
        self._player = player

    @classmethod
    def open(cls, cookies: Mapping[str, str]) -> Feed | None:
        visitor = Visitor(cookies)
        return cls(visitor.player, visitor) if visitor.player else None

    def version(self) -> int:
        """Any change to the rows, or to a friend, changes this sum."""
        total = Sum(F("pk") + F("other__audience_revision"), default=0)
        return int(self._player.relations.aggregate(total=total)["total"])

    def snapshot(self) -> Snapshot:
        version, context = self.version(), {"friends": related(self._player, FRIEND), "swap": True}
        return Snapshot(version, render_to_string("players/friends/list.html", context))


def refresh_friends(player: Player, **_: object) -> None:
    for friend in player.relations.filter(kind=FRIEND).values_list("other", flat=True):
        hub.nudge(_topic_of(friend))


def _topic_of(player_pk: int) -> str:
    return f"friends.{player_pk}"
