"""Telling a game's sockets what happened."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy

from games.live.feeds import Update
from games.live.hub import hub
from games.play.models import Game
from games.play.partials import Change
from games.players.models import Player
from games.site.fragments import fragment

LIVE_TABLES = "lobby"
CHEERS = {
    "nice": gettext_lazy("Nice move!"),
    "go": gettext_lazy("You can do it!"),
    "close": gettext_lazy("So close!"),
    "bravo": gettext_lazy("Bravo!"),
}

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


def publish(game: Game, change: Change) -> str:
    """Returns its HTML, which those who watch in the player's language get too."""
    version, html = feed_version(game), change.html()
    since = version - 1 if change.entry else version
    hub.publish(topic_of(game), Update(since, version, html).made_from("change", *change.plain))
    if change.entry:
        hub.nudge(LIVE_TABLES)
    return html


def reworded(source: Sequence[Any]) -> str:
    """An update of this module's again, in another language."""
    kind, *values = source
    return _cheer_html(*values) if kind == "cheer" else Change.of_plain(values).html()


def refresh_watchers(player: Player, games: int = _RECENT_GAMES, **_: object) -> None:
    """Have the sockets on a player's latest games look again now, not at the next heartbeat."""
    for game in player.games.order_by("-touched_at").only("public_id", "player")[:games]:
        hub.publish(topic_of(game))
    hub.nudge(LIVE_TABLES)


def cheer(game: Game, key: str, sender: Player | None) -> None:
    name, who = (sender.name, str(sender.pk)) if sender else ("", "")
    update = Update.aside(_cheer_html(key, name), who).made_from("cheer", key, name)
    hub.publish(topic_of(game), update)


def _cheer_html(key: str, name: str) -> str:
    return fragment("play/cheer.html", {"words": CHEERS[key], "name": name})
