"""The one way in which a game ends, whatever the cause, and the one event after it."""

from django.dispatch import Signal

from games.play.models import Game

game_finished = Signal()
"""Sent by the class of its mode, with `game`, once for each game.

Receivers run in the transaction that finishes it, so a crash loses nothing that they store.
"""


def finish(game: Game, status: Game.Status) -> None:
    """Inside `writing()`, with the game locked."""
    game.status, game.played_ms = status, game.time_ms
    game.running_since = game.due_at = None
    game.save()
    game_finished.send(type(game.mode), game=game)
