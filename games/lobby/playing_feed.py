"""The friends who are playing now, kept fresh on a page that is about something else."""

from games.live.feeds import Snapshot
from games.live.hub import hub
from games.play.playing_now import some_at_play
from games.players.circles import Circle
from games.players.feeds import PlayerFeed
from games.players.models import Player
from games.site.fragments import fragment

_LASTS_SECONDS = 20


class PlayingFeed(PlayerFeed):
    """It looks again by itself, so that no move has to tell its player's friends."""

    topic = "playing.{}"
    interval = 1.0

    def snapshot(self) -> Snapshot:
        playing = some_at_play(self.visitor().circle)
        html = fragment("lobby/playing.html", {"playing": playing, "swap": True})
        return Snapshot(0, html, _LASTS_SECONDS)


def refresh_playing(player: Player, **_: object) -> None:
    """A change of audience does not wait."""
    for friend in Circle.of(player).friends:
        hub.nudge(PlayingFeed.topic.format(friend))
