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
    if found := count_gain(game):
        _tell(game, *found)


def close_attempt(game: Game, **_: object) -> None:
    if attempt := Attempt.objects.filter(game=game).first():
        attempt.over, attempt.changed_at = True, timezone.now()
        attempt.save(update_fields=["over", "changed_at"])
        _tell(game, attempt.daily_id, attempt.order)


def _tell(game: Game, daily_pk: int, order_before: tuple[int, ...]) -> None:
    """Boards and friends, after the commit."""
    transaction.on_commit(partial(hub.nudge, topic_of(daily_pk)))
    transaction.on_commit(partial(note_result, game.pk, order_before))
