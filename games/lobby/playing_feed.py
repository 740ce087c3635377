"""The friends who are playing now, kept fresh on a page that is about something else."""

from collections.abc import Mapping

from games.live.feeds import Feed, Snapshot
from games.live.hub import hub
from games.play.playing_now import some_at_play
from games.players.circles import Circle
from games.players.feeds import VisitorFeed
from games.players.models import Player
from games.players.visitors import Visitor
from games.site.fragments import fragment

_LASTS_SECONDS = 20


class PlayingFeed(VisitorFeed):
    """It looks again by itself, so that no move has to tell its player's friends."""

    interval = 1.0

    @classmethod
    def open(cls, cookies: Mapping[str, str]) -> Feed | None:
        visitor = Visitor(cookies)
        return cls(topic_of(visitor.player.pk), visitor) if visitor.player else None

    def snapshot(self) -> Snapshot:
        playing = some_at_play(self.visitor().circle)
        html = fragment("lobby/playing.html", {"playing": playing, "swap": True})
        return Snapshot(0, html, _LASTS_SECONDS)


def refresh_playing(player: Player, **_: object) -> None:
    """A change of audience does not wait."""
    for friend in Circle.of(player).friends:
        hub.nudge(topic_of(friend))


def topic_of(player_pk: int) -> str:
    return f"playing.{player_pk}"
