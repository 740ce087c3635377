"""Copying a ranked game's result to its attempt and the tallies, as each move is made."""

from functools import partial

from django.db import connection, transaction

from games.daily.models import Attempt, topic_of
from games.daily.passing import note_result
from games.daily.tallies import count_in
from games.live.hub import hub
from games.play.models import Game
from games.play.result import Result

_READ = "SELECT daily_id, listed, home, moves, ms FROM daily_attempt WHERE game_id = %s"
_WRITE = """
    UPDATE daily_attempt SET home = %s, moves = %s, ms = %s, "over" = %s, changed_at = %s
    WHERE game_id = %s"""


def note_move(game: Game) -> None:
    scored = game.score > 0 and game.score_moves == game.move_count
    if not (scored or game.over):
        return
    # Half of a ranked game's moves come this way, so it avoids the ORM as the move itself does.
    lock = " FOR UPDATE" if connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(_READ + lock, [game.pk])
        if not (row := cursor.fetchone()):
            return
        now = connection.ops.adapt_datetimefield_value(game.touched_at)
        cursor.execute(
            _WRITE, [game.score, game.score_moves, game.score_ms, game.over, now, game.pk]
        )
    daily_pk, listed, home, moves, ms = row
    count_in(Attempt(daily_id=daily_pk, listed=listed, home=home, moves=moves), -1)
    count_in(Attempt(daily_id=daily_pk, listed=listed, home=game.score, moves=game.score_moves), 1)
    transaction.on_commit(partial(hub.nudge, topic_of(daily_pk)))
    transaction.on_commit(partial(note_result, game.pk, Result(home, moves, ms)))
