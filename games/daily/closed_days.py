"""What is counted over closed days is remembered, and holds until a strike or a merge."""

from collections.abc import Collection
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from games.daily.models import Attempt, Daily
from games.rules.variants import VARIANTS

# A day is unsealed during the next, by UTC.
_CLOSED_AFTER = timedelta(days=2)
# A change carries a time from before its commit, by the clock of any machine.
_LONGEST_WRITE = timedelta(minutes=1)


class Counted(NamedTuple):
    """How far a count went, and when it began."""

    before: date
    at: datetime

    @classmethod
    def now(cls) -> "Counted":
        now = timezone.now()
        return cls(now.date() - _CLOSED_AFTER, now)

    def changed(self, players: Collection[int]) -> set[int]:
        """Those for whom it no longer holds."""
        lately = Attempt.objects.filter(
            player__in=players, changed_at__gte=self.at - _LONGEST_WRITE
        )
        return set(lately.filter(daily__day__lt=self.before).values_list("player", flat=True))


def dailies(since: date, before: date = date.max) -> QuerySet[Daily]:
    # Their index begins with the variant.
    return Daily.objects.filter(variant__in=VARIANTS, day__gte=since, day__lt=before)
