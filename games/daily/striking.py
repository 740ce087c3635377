"""Striking results from the boards, and putting them back."""

from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone

from games.daily.models import Attempt, Listing, topic_of
from games.daily.passing import take_back_word_of
from games.daily.tallies import count_all
from games.live.hub import hub
from games.players.models import Player
from games.transactions import writing

listing_changed = Signal()
"""Sent in the transaction, with `listings` and whether they are now `listed`."""


def set_listed(attempts: QuerySet[Attempt], *, listed: bool) -> int:
    """Strike results, or put back any but a banned player's. Returns how many."""
    with writing():
        wrong = Attempt.objects.filter(pk__in=attempts.values("pk"), game__isnull=False)
        wrong = wrong.exclude(listed=listed)
        if listed:
            wrong = wrong.exclude(player__in=Player.objects.filter(banned=True))
        rows = wrong.values_list("player", "daily__variant", "daily__day")
        if listings := list(map(Listing._make, rows)):
            listing_changed.send(Attempt, listings=listings, listed=listed)
        count = change_the_boards(wrong, listed=listed)
        if not listed:
            take_back_word_of(listings)
        return count


def change_the_boards(attempts: QuerySet[Attempt], *, listed: bool) -> int:
    """Inside `writing()`. By itself it leaves history as it is, as a merge must."""
    wrong = Attempt.objects.filter(pk__in=attempts.values("pk")).exclude(listed=listed)
    locked = wrong.select_for_update().order_by("pk")
    changed = list(locked.values_list("daily", "reached", "moves"))
    count_all(changed, 1 if listed else -1)
    # Whoever is still playing is told. Older boards learn of it at their next heartbeat.
    for attempt in wrong.filter(daily__deal__sealed_until__gt=timezone.now()):
        hub.nudge(topic_of(attempt.daily_id))
        hub.reopen(str(attempt.player_id))
    wrong.update(listed=listed, changed_at=timezone.now())
    return len(changed)
