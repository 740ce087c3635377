"""A player's list of friends, kept fresh while they wait for an invitation to be accepted."""

from collections.abc import Mapping

from django.db.models import Sum
from django.template.loader import render_to_string

from games.live.feeds import Feed, Snapshot
from games.players.friends import FRIEND, related, topic_of
from games.players.models import Player
from games.players.visitors import Visitor


class FriendsFeed(Feed):
    takes_patches = False
    interval = 1.0

    def __init__(self, player: Player, visitor: Visitor) -> None:
        self.topic = topic_of(player)
        self._player, self._cookies = player, visitor.cookies

    @classmethod
    def open(cls, cookies: Mapping[str, str]) -> Feed | None:
        visitor = Visitor(cookies)
        return cls(visitor.player, visitor) if visitor.player else None

    def version(self) -> int:
        """Any change to the rows changes the sum of their keys."""
        return int(self._player.relations.aggregate(keys=Sum("pk", default=0))["keys"])

    def snapshot(self) -> Snapshot | None:
        if Visitor(self._cookies).player != self._player:
            return None
        version, context = self.version(), {"friends": related(self._player, FRIEND), "swap": True}
        return Snapshot(version, render_to_string("players/friends/list.html", context))
