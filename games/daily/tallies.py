"""The size and shape of a daily's field, and any attempt's rank, without counting the field."""

from collections.abc import Iterable
from typing import Any

from django.db import connection
from django.db.models import F, Func, OuterRef, QuerySet, Subquery, Value
from django.db.models.expressions import Combinable
from django.db.models.functions import Coalesce

from games.daily.models import Attempt, Daily, Tally

# The ORM cannot say "insert, or add to what is there".
_ADD = """
    INSERT INTO daily_tally (daily_id, home, moves, count) VALUES (%s, %s, %s, %s), (%s, %s, %s, %s)
    ON CONFLICT (daily_id, home, moves) DO UPDATE SET count = daily_tally.count + excluded.count"""


def count_in(attempt: Attempt, change: int) -> None:
    """Add a listed attempt to the tallies (1) or take it out (-1), inside `writing()`."""
    if attempt.listed:
        with connection.cursor() as cursor:
            cursor.execute(_ADD, _values(attempt.daily_id, attempt.home, attempt.moves, change))


def count_all(results: Iterable[tuple[int, int, int]], change: int) -> None:
    """The same for many, each as its daily's key, cards home and moves, in one trip."""
    with connection.cursor() as cursor:
        cursor.executemany(_ADD, [_values(*row, change) for row in sorted(results)])


def _values(daily_pk: int, home: int, moves: int, change: int) -> list[int]:
    return [daily_pk, home, Tally.ANY_MOVES, change, daily_pk, home, moves, change]


def field_shape(daily: Daily) -> list[int]:
    """How many attempts have 0, 1, … 52 cards home."""
    counts = dict(daily.tallies.filter(moves=Tally.ANY_MOVES).values_list("home", "count"))
    return [counts.get(home, 0) for home in range(53)]


def rank_of(attempt: Attempt) -> int:
    rank: int = Attempt.objects.values_list(RANK, flat=True).get(pk=attempt.pk)
    return rank


def _total(rows: QuerySet[Any], each: Combinable) -> Coalesce:
    return Coalesce(Subquery(rows.values(total=Func(each, function="SUM"))), 0)


def _rank() -> Combinable:
    daily, home, moves = OuterRef("daily"), OuterRef("home"), OuterRef("moves")
    tallies = Tally.objects.filter(daily=daily)
    more_home = tallies.filter(moves=Tally.ANY_MOVES, home__gt=home)
    fewer_moves = tallies.filter(home=home, moves__gt=Tally.ANY_MOVES, moves__lt=moves)
    level = Attempt.objects.filter(daily=daily, listed=True, home=home, moves=moves)
    quicker = level.filter(ms__lt=OuterRef("ms") / 1000 * 1000)
    counted = _total(more_home, F("count")) + _total(fewer_moves, F("count"))
    return counted + _total(quicker, Value(1)) + 1


RANK = _rank()
"""An attempt's rank in the world, as a column of a query for attempts."""
