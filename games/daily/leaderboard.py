"""Ranking a daily: furthest, then fewest moves, then time. Equal results share a rank."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from django.db.models import QuerySet, TextField, Value
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import NullIf

from games.daily.models import Attempt, Daily
from games.daily.tallies import RANK, field_shape
from games.play.result import order_of
from games.players.circles import Circle
from games.players.looks import NO_PICTURE

PAGE_SIZE = 25
_A_QUERY = 5000


class Entrant(NamedTuple):
    pk: int
    public_id: str
    name: str
    audience: str
    banned: bool
    picture: str | None


class Standing(NamedTuple):
    """An attempt as plain values. A crowd's boards read thousands a second."""

    player: Entrant
    game: str | None
    pk: int
    daily_id: int
    reached: int
    moves: int
    ms: int
    over: bool
    listed: bool


class Row(NamedTuple):
    rank: int
    attempt: Standing
    own: bool
    linked: bool
    """Whether the viewer may be told the game's address."""
    blocked: bool = False
    """Everyone sees the same ranks, so a blocked player keeps a row, with no name."""


class Leaderboard(NamedTuple):
    daily: Daily
    scope: str
    """`world` or `friends`."""
    rows: tuple[Row, ...]
    own: Row | None
    """The viewer's result, whether or not it is among `rows`."""
    mine: Standing | None
    """The viewer's attempt, listed or not."""
    total: int
    shape: list[int]
    """How many in the world have reached 0, 1, and so on."""
    page: int
    pages: int


Ranked = tuple[int, Standing]


def leaderboard(daily: Daily, circle: Circle, scope: str = "", page: int = 1) -> Leaderboard:
    return Field(daily, [circle]).board(circle, scope, page)


class Field:
    """All that the boards of some hundreds of viewers show, read in a few queries."""

    def __init__(self, daily: Daily, circles: Sequence[Circle]) -> None:
        self._daily, self._sealed, self._shape = daily, daily.deal.sealed, field_shape(daily)
        self._size = sum(self._shape)
        self._attempts = Attempt.objects.filter(daily=daily)
        self._viewers = self._of({circle.me for circle in circles if circle.me}, ranked=True)
        friends = {friend for circle in circles for friend in circle.friends}
        self._close = self._of(friends - self._viewers.keys(), ranked=False) | self._viewers
        self._world_page = cache(self._read_page)

    def board(self, circle: Circle, scope: str = "", page: int = 1) -> Leaderboard:
        """With no `scope`, friends lead once one of them has played."""
        world_rank, mine = self._viewers.get(circle.me or 0, (0, None))
        own = mine if mine and mine.listed else None
        known = [self._close[pk][1] for pk in circle.friends if pk in self._close]
        friends = [attempt for attempt in known if attempt.listed]
        scope = scope or ("friends" if friends else "world")
        total = len(friends) + bool(own) if scope == "friends" else self._size
        pages = max(1, math.ceil(total / PAGE_SIZE))
        page = max(1, min(page, pages))
        start = (page - 1) * PAGE_SIZE
        if scope == "friends":
            ranked = list(_rank_among([*friends, own] if own else friends))
            rows = self._rows(ranked[start : start + PAGE_SIZE], circle)
            rank = next((rank for rank, attempt in ranked if attempt is own), 0)
        else:
            ranked, players, rows = self._world_page(start)
            if circle.me in players or players & circle.friends or players & circle.shunned:
                rows = self._rows(ranked, circle)
            rank = world_rank
        own_row = Row(rank, own, own=True, linked=True) if own else None
        return Leaderboard(self._daily, scope, rows, own_row, mine, total, self._shape, page, pages)

    def _of(self, players: Collection[int], *, ranked: bool) -> dict[int, Ranked]:
        pks = list(players)
        return {
            attempt.player.pk: (rank, attempt)
            for at in range(0, len(pks), _A_QUERY)
            for rank, attempt in _read(
                self._attempts.filter(player__in=pks[at : at + _A_QUERY]), ranked=ranked
            )
        }

    def _read_page(self, start: int) -> tuple[list[Ranked], set[int], tuple[Row, ...]]:
        """Its attempts, their players, and its rows as any stranger to them sees them."""
        field = self._attempts.filter(listed=True).order_by("-reached", "moves", "ms", "pk")
        # Skipping happens in the index alone, and only the page's own rows are joined.
        chosen = Attempt.objects.filter(pk__in=field.values("pk")[start : start + PAGE_SIZE])
        ranked = sorted(_read(chosen, ranked=True), key=lambda each: _order(each[1]))
        return ranked, {attempt.player.pk for _, attempt in ranked}, self._rows(ranked, Circle())

    def _rows(self, ranked: Sequence[Ranked], circle: Circle) -> tuple[Row, ...]:
        # Once the day is over, a place on its board is a link given out.
        may_open = circle.may_find if self._sealed else circle.may_watch
        return tuple(
            Row(
                rank,
                attempt,
                attempt.player.pk == circle.me,
                may_open(attempt.player),
                attempt.player.pk in circle.shunned,
            )
            for rank, attempt in ranked
        )


def _read(attempts: QuerySet[Attempt], *, ranked: bool) -> Iterator[Ranked]:
    chosen = KeyTextTransform("picture", "player__preferences")
    picture = NullIf(chosen, Value(NO_PICTURE), output_field=TextField())
    player: list[str | NullIf] = [*(f"player__{field}" for field in Entrant._fields[:-1]), picture]
    columns: list[str | NullIf] = [*player, "game__public_id", *Standing._fields[2:]]
    for rank, *row in attempts.values_list(RANK if ranked else Value(0), *columns):
        yield rank, Standing(Entrant(*row[: len(player)]), *row[len(player) :])


def _rank_among(attempts: list[Standing]) -> Iterator[Ranked]:
    ranks: dict[tuple[int, int, int], int] = {}
    for place, attempt in enumerate(sorted(attempts, key=_order), 1):
        yield ranks.setdefault(order_of(attempt.reached, attempt.moves, attempt.ms), place), attempt


def _order(attempt: Standing) -> tuple[int, int, int, int]:
    return -attempt.reached, attempt.moves, attempt.ms, attempt.pk
