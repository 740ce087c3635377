"""Copying a ranked game's result to its attempt and the tallies, as each move is made."""

from functools import partial

from django.db import transaction

from games.daily.models import Attempt, topic_of
from games.daily.passing import note_result
from games.daily.tallies import count_in
from games.live.hub import hub
from games.play.models import Game


def note_move(game: Game) -> None:
    scored = game.score > 0 and game.score_moves == game.move_count
    if not (scored or game.over):
        return
    attempts = Attempt.objects.filter(game=game)
    if not (attempt := attempts.select_for_update().first()):
        return
    before = attempt.result
    count_in(attempt, -1)
    attempt.home, attempt.moves, attempt.ms = game.result
    attempt.over, attempt.changed_at = game.over, game.touched_at
    attempt.save(update_fields=["home", "moves", "ms", "over", "changed_at"])
    count_in(attempt, 1)
    transaction.on_commit(partial(hub.nudge, topic_of(attempt.daily_id)))
    transaction.on_commit(partial(note_result, game.pk, before))
