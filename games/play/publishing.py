"""Telling a game's sockets what happened. All of it follows the commit."""

from games.live.feeds import Update
from games.live.hub import hub
from games.play.models import Game
from games.players.models import Player
from games.site.fragments import fragment

LIVE_TABLES = "lobby"
CHEERS = {"nice": "Nice move!", "go": "You can do it!", "close": "So close!", "bravo": "Bravo!"}

_LONGER_THAN_ANY_HISTORY = 10**9
_RECENT_GAMES = 20


def topic_of(game: Game) -> str:
    return f"game.{game.public_id}"


def feed_version(game: Game) -> int:
    """The game's version, offset by its player's audience revision.

    After a change of audience no patch fits any open socket, so each must ask for a snapshot,
    and is checked again. That holds even if the layer lost word of the change.
    """
    return game.player.audience_revision * _LONGER_THAN_ANY_HISTORY + game.version


def publish(game: Game, html: str, *, entries: int) -> None:
    """`html` covers this many new entries: one for a move, none for the clock."""
    version = feed_version(game)
    hub.publish(topic_of(game), Update(version - entries, version, html))
    if entries:
        hub.nudge(LIVE_TABLES)


def refresh_watchers(player: Player, games: int = _RECENT_GAMES, **_: object) -> None:
    """Have the sockets on a player's latest games look again now, not at the next heartbeat."""
    for game in player.games.order_by("-touched_at").only("public_id", "player")[:games]:
        hub.publish(topic_of(game))
    hub.nudge(LIVE_TABLES)


def cheer(game: Game, key: str, sender: Player | None) -> None:
    html = fragment("play/cheer.html", {"words": CHEERS[key], "sender": sender})
    hub.publish(topic_of(game), Update.aside(html, str(sender.pk) if sender else ""))
