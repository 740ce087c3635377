"""A player's friends: who is online, and how the two of them stand."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import F, Sum

from games.daily.head_to_head import daily_records
from games.live.feeds import Snapshot
from games.live.hub import hub
from games.play.models import Game
from games.play.playing_now import at_play
from games.players.feeds import PlayerFeed
from games.players.friends import FRIEND, related
from games.players.models import Player, Relation
from games.players.presence import STAY, online
from games.races.head_to_head import race_records
from games.site.fragments import fragment


class Friend(NamedTuple):
    player: Player
    online: bool
    races: tuple[int, int] | None
    """The viewer's wins and losses against them."""
    dailies: tuple[int, int] | None
    game: Game | None = None
    """The one that they are playing now."""


def as_friends(me: Player, players: list[Player]) -> list[Friend]:
    """Those who are online come first."""
    pks = [player.pk for player in players]
    here = set(online(pks).values_list("pk", flat=True))
    races, dailies = race_records(me, players), daily_records(me, pks)
    found = [Friend(p, p.pk in here, races.get(p.pk), dailies.get(p.pk)) for p in players]
    return sorted(found, key=lambda friend: not friend.online)


def friends_of(player: Player) -> list[Friend]:
    friends = as_friends(player, list(related(player, FRIEND)))
    theirs = at_play().filter(player__in=[friend.player for friend in friends])
    games = {game.player_id: game for game in theirs if not game.over}
    return [friend._replace(game=games.get(friend.player.pk)) for friend in friends]


class FriendsFeed(PlayerFeed):
    topic = "friends.{}"
    interval = 1.0

    def version(self) -> int:
        """Any change to the rows, or to a friend, changes this sum."""
        total = Sum(F("pk") + F("other__audience_revision"), default=0)
        return int(self.player.relations.aggregate(total=total)["total"])

    def snapshot(self) -> Snapshot:
        version, context = self.version(), {"friends": friends_of(self.player), "swap": True}
        html = fragment("lobby/friends/list.html", context)
        return Snapshot(version, html, (STAY / 2).total_seconds())


def refresh_friends(players: Collection[int], **_: object) -> None:
    friendships = Relation.objects.filter(player__in=players, kind=FRIEND)
    for friend in set(friendships.values_list("other", flat=True)):
        hub.nudge(FriendsFeed.topic.format(friend))


def refresh_friends_of(player: Player, **_: object) -> None:
    refresh_friends([player.pk])
