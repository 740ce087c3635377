"""Sums over all of a player's games, for which the old ones are read only once."""

from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta
from functools import cached_property
from typing import TypeVar

from django.core.cache import caches
from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone

from games.play.models import Game
from games.players.models import Player

T = TypeVar("T")

# By then any time limit has run out, a rated game's week too.
_OLD_AFTER = timedelta(days=8)
_EVER = datetime.min.replace(tzinfo=UTC)


class AllGames:
    """One player's, for one request."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self._stamps: dict[datetime, object] = {}

    def summed(self, name: str, nothing: T, add: Callable[[T, QuerySet[Game]], T]) -> T:
        """`add` gets them in batches, oldest first, and may go by their own rows and deals alone.

        The latest game is always in the last batch.
        """
        key, games, old = f"{name}.{self.player.public_id}", self.player.games, self._old_before
        before, stamp, total = caches["past"].get(key, (_EVER, None, nothing))
        if before > old or (before > _EVER and stamp != self._stamp(before)):
            before, total = _EVER, nothing
        if before < old:
            # First, so that a change in between is noticed next time.
            stamp = self._stamp(old)
            total = add(total, games.filter(touched_at__gte=before, touched_at__lt=old))
            caches["past"].set(key, (old, stamp, total))
        return add(total, games.filter(touched_at__gte=old))

    @cached_property
    def _old_before(self) -> datetime:
        """`_EVER` if none is old."""
        midnight = datetime.combine(timezone.now() - _OLD_AFTER, time(), UTC)
        times = self.player.games.order_by("-touched_at").values_list("touched_at", flat=True)
        if not times.filter(touched_at__lt=midnight).exists():
            return _EVER
        return min(midnight, times.first() or midnight)

    def _stamp(self, before: datetime) -> object:
        """A move, a merge or a deletion changes which games are old. A hint only marks one."""
        if before not in self._stamps:
            games = self.player.games
            old = games.filter(touched_at__lt=before).aggregate(Count("pk"), Sum("pk"))
            assisted = games.filter(assisted=True).aggregate(
                old=Count("pk", filter=Q(touched_at__lt=before))
            )
            self._stamps[before] = old, assisted
        return self._stamps[before]
