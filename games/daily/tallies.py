"""The size and shape of a daily's field, and any attempt's rank, without counting the field."""

from collections.abc import Iterable
from typing import Any

from django.db import connection
from django.db.models import F, Func, OuterRef, QuerySet, Subquery, Value
from django.db.models.expressions import Combinable
from django.db.models.functions import Coalesce

from games.daily.models import Attempt, Daily, Tally
from games.play.models import Game

# The ORM cannot say "insert, or add to what is there".
_ADD = """
    INSERT INTO daily_tally (daily_id, reached, moves, count) VALUES {}
    ON CONFLICT (daily_id, reached, moves) DO UPDATE SET count = daily_tally.count + excluded.count
"""
_TWO_ROWS = "(%s, %s, %s, %s), (%s, %s, %s, %s)"
_READ = "SELECT daily_id, listed, reached, moves FROM daily_attempt WHERE game_id = %s"
_RAISE = """
    UPDATE daily_attempt SET reached = %s, moves = %s, ms = %s, changed_at = %s,
        told_reached = COALESCE(told_reached, reached), told_moves = COALESCE(told_moves, moves),
        told_ms = COALESCE(told_ms, ms)
    WHERE game_id = %s
"""


def count_all(results: Iterable[tuple[int, int, int]], change: int) -> None:
    """Add listed attempts to the tallies (1) or take them out (-1), inside `writing()`.

    Each is its daily's key, how far it has got, and its moves.
    """
    with connection.cursor() as cursor:
        cursor.executemany(_ADD.format(_TWO_ROWS), [_rows(*row, change) for row in sorted(results)])


def count_gain(game: Game) -> int | None:
    """Move a ranked game's attempt and the tallies up to its new result, and mark it as news.

    Returns the daily's key, unless its player is being deleted.
    Most ranked moves come here, and with the ORM each cost a quarter more.
    """
    lock = " FOR UPDATE" if connection.features.has_select_for_update else ""
    now = connection.ops.adapt_datetimefield_value(game.touched_at)
    reached, moves, ms, _ = game.result
    with connection.cursor() as cursor:
        cursor.execute(_READ + lock, [game.pk])
        if (row := cursor.fetchone()) is None:
            return None
        daily_pk, listed, *before = row
        cursor.execute(_RAISE, [reached, moves, ms, now, game.pk])
        if listed:
            rows = _rows(daily_pk, before[0], before[1], -1) + _rows(daily_pk, reached, moves, 1)
            cursor.execute(_ADD.format(f"{_TWO_ROWS}, {_TWO_ROWS}"), rows)
    return int(daily_pk)


def _rows(daily_pk: int, reached: int, moves: int, change: int) -> list[int]:
    return [daily_pk, reached, Tally.ANY_MOVES, change, daily_pk, reached, moves, change]


def field_shape(daily: Daily) -> list[int]:
    """How many attempts have reached 0, 1, and so on up to a win."""
    counts = dict(daily.tallies.filter(moves=Tally.ANY_MOVES).values_list("reached", "count"))
    return [counts.get(reached, 0) for reached in range(daily.deal.measure.value + 1)]


def rank_of(attempt: Attempt) -> int:
    rank: int = Attempt.objects.values_list(RANK, flat=True).get(pk=attempt.pk)
    return rank


def _total(rows: QuerySet[Any], each: Combinable) -> Coalesce:
    return Coalesce(Subquery(rows.values(total=Func(each, function="SUM"))), 0)


def _rank() -> Combinable:
    daily, reached, moves = OuterRef("daily"), OuterRef("reached"), OuterRef("moves")
    tallies = Tally.objects.filter(daily=daily)
    further = tallies.filter(moves=Tally.ANY_MOVES, reached__gt=reached)
    fewer_moves = tallies.filter(reached=reached, moves__gt=Tally.ANY_MOVES, moves__lt=moves)
    level = Attempt.objects.filter(daily=daily, listed=True, reached=reached, moves=moves)
    quicker = level.filter(ms__lt=OuterRef("ms") / 1000 * 1000)
    counted = _total(further, F("count")) + _total(fewer_moves, F("count"))
    return counted + _total(quicker, Value(1)) + 1


RANK = _rank()
"""An attempt's rank in the world, as a column of a query for attempts."""
