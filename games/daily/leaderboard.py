"""Ranking a daily: most cards home, then fewest moves, then time. Equal results share a rank."""

import math
from typing import NamedTuple

from games.daily.models import Attempt, Daily, today
from games.daily.tallies import field_shape, rank_of
from games.players.circles import Circle

PAGE_SIZE = 25


class Row(NamedTuple):
    rank: int
    attempt: Attempt
    own: bool
    linked: bool
    """Whether the viewer may be told the game's address."""


class Leaderboard(NamedTuple):
    daily: Daily
    scope: str
    """`world` or `friends`."""
    rows: list[Row]
    own: Row | None
    """The viewer's result, whether or not it is among `rows`."""
    mine: Attempt | None
    """The viewer's attempt, listed or not."""
    total: int
    shape: list[int]
    """How many in the world have 0, 1, … 52 cards home."""
    page: int
    pages: int

    @property
    def may_start(self) -> bool:
        return self.daily.day == today() and self.mine is None


def leaderboard(daily: Daily, circle: Circle, scope: str = "", page: int = 1) -> Leaderboard:
    """With no `scope`, friends lead once one of them has played."""
    field = Attempt.objects.filter(daily=daily, listed=True).select_related("player", "game")
    close = sorted(field.filter(player__in=[*circle.friends, circle.me or 0]), key=_order)
    own = next((attempt for attempt in close if attempt.player_id == circle.me), None)
    scope = scope or ("friends" if len(close) > bool(own) else "world")
    shape = field_shape(daily)
    total = len(close) if scope == "friends" else sum(shape)
    pages = max(1, math.ceil(total / PAGE_SIZE))
    page = max(1, min(page, pages))
    start = (page - 1) * PAGE_SIZE

    def rank(attempt: Attempt) -> int:
        if scope == "world":
            return rank_of(attempt)
        return 1 + sum(other.result.order < attempt.result.order for other in close)

    def row(number: int, attempt: Attempt) -> Row:
        linked = not daily.deal.sealed or circle.may_find(attempt.player)
        return Row(number, attempt, attempt == own, linked)

    if scope == "friends":
        shown = close[start : start + PAGE_SIZE]
    else:
        # Skipping happens in the index alone, and only the page's own rows are joined.
        keys = field.order_by("-home", "moves", "ms", "pk").values("pk")[start : start + PAGE_SIZE]
        chosen = Attempt.objects.filter(pk__in=keys).select_related("player", "game")
        shown = sorted(chosen, key=_order)
    rows: list[Row] = []
    for place, attempt in enumerate(shown, start + 1):
        if not rows:
            number = rank(attempt) if start else 1
        elif rows[-1].attempt.result.order != attempt.result.order:
            number = place
        rows.append(row(number, attempt))
    own_row = row(rank(own), own) if own else None
    mine = own or daily.attempts.filter(player=circle.me or 0).first()
    return Leaderboard(daily, scope, rows, own_row, mine, total, shape, page, pages)


def _order(attempt: Attempt) -> tuple[int, int, int, int]:
    return -attempt.home, attempt.moves, attempt.ms, attempt.pk
