"""Copying a ranked game's result to its attempt and the tallies, as each move is made."""

from functools import partial

from django.db import transaction
from django.utils import timezone

from games.daily.models import Attempt, topic_of
from games.daily.passing import note_result
from games.daily.tallies import count_gain
from games.live.hub import hub
from games.play.models import Game


def note_gain(game: Game) -> None:
    # It has one, unless its player is being deleted.
    for attempt in Attempt.objects.select_for_update().filter(game=game.pk):
        _tell(attempt)
        if attempt.listed:
            count_gain(attempt, game.result)
        attempt.reached, attempt.moves, attempt.ms, _ = game.result
        attempt.changed_at = game.touched_at
        attempt.save(update_fields=["reached", "moves", "ms", "changed_at"])


def close_attempt(game: Game, **_: object) -> None:
    if attempt := Attempt.objects.filter(game=game).first():
        _tell(attempt)
        attempt.over, attempt.changed_at = True, timezone.now()
        attempt.save(update_fields=["over", "changed_at"])


def _tell(attempt: Attempt) -> None:
    """Boards and friends, after the commit. Call it before the attempt changes."""
    transaction.on_commit(partial(hub.nudge, topic_of(attempt.daily_id)))
    transaction.on_commit(partial(note_result, attempt.game_id or 0, attempt.order))
