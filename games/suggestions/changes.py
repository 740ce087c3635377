"""Telling the open pages that a game's help has changed."""

from collections.abc import Iterable

from games.live.hub import hub
from games.play.models import Game
from games.suggestions.models import Helper, Helping


def topic_for(game: Game, helper: int | None = None) -> str:
    """The player's, or one helper's. So a suggestion wakes two pages, however many watch."""
    return f"suggestions.{game.public_id}.{helper or 0}"


def save_and_tell(helping: Helping, helpers: Iterable[int] | None = None) -> None:
    """With the game locked. The player is told, and those helpers, or else all."""
    helping.revision += 1
    helping.save()
    if helpers is None:
        helpers = Helper.objects.filter(game=helping.game).values_list("player", flat=True)
    for helper in [None, *helpers]:
        hub.publish(topic_for(helping.game, helper))
