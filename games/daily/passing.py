"""Telling friends and clubs of new results.

A move marks its attempt as news in its own transaction. The chore stores the notices and clears the
mark in another, so none is lost or sent twice. A move that compared results itself would have to
lock out its friends' moves.
"""

from collections import defaultdict
from collections.abc import Collection
from datetime import timedelta

from django.db.models import Q
from django.db.models.functions import Coalesce
from django.dispatch import Signal
from django.utils import timezone

from games.daily.dates import unsealed_at
from games.daily.models import Attempt, Daily, Listing
from games.notices.models import Notice
from games.notices.sending import put_away, still_waiting, store_notices
from games.play.result import order_of
from games.players.circles import Circle
from games.transactions import lock_until_commit, writing

PASSED = "daily/passed"
_LASTS = timedelta(days=2)
_A_BATCH = 10
"""Moves wait for a batch, and each result in it may pass many of a large club."""

NEWS = {f"told_{name}": Coalesce(f"told_{name}", name) for name in ("reached", "moves", "ms")}
"""The update that marks an attempt. `count_gain` says it again in SQL."""

results_changed = Signal()
"""Sent with `players`, a list of keys."""


def tell_of_results() -> None:
    """A batch at a time, so that moves get their turn at the database."""
    news = Attempt.objects.filter(told_reached__isnull=False).order_by("changed_at", "pk")
    for _ in range(0, news.count(), _A_BATCH):
        with writing():
            lock_until_commit(PASSED)
            free = news.select_for_update(of=["self"], skip_locked=True)
            changed = list(free.select_related("player", "daily")[:_A_BATCH])
            _tell_friends([attempt for attempt in changed if attempt.listed])
            Attempt.objects.filter(pk__in=[attempt.pk for attempt in changed]).update(
                **dict.fromkeys(NEWS)
            )
        results_changed.send(Attempt, players=[attempt.player_id for attempt in changed])


def _tell_friends(changed: list[Attempt]) -> None:
    circles = Circle.of_each([attempt.player_id for attempt in changed])
    friends = {pk for circle in circles.values() for pk in circle.friends}
    ahead = defaultdict(list)
    theirs = Notice.objects.filter(kind=PASSED, player__in=circles)
    for notice in still_waiting(theirs):
        ahead[notice.player_id, notice.about].append(notice)
    senders = {notice.sender_id for notices in ahead.values() for notice in notices}
    played = Attempt.objects.filter(daily__in={attempt.daily_id for attempt in changed})
    played = played.filter(player__in=friends | senders, listed=True, reached__gt=0)
    orders = defaultdict[int, dict[int, tuple[int, int, int]]](dict)
    for daily, player, *result in played.values_list("daily", "player", "reached", "moves", "ms"):
        orders[daily][player] = order_of(*result)

    untrue = []
    for attempt in changed:
        others, now, board = (
            orders[attempt.daily_id],
            attempt.order,
            attempt.daily.get_absolute_url(),
        )
        then = order_of(attempt.told_reached or 0, attempt.told_moves or 0, attempt.told_ms or 0)
        heard = ahead[attempt.player_id, board]
        untrue += [each.pk for each in heard if now <= others.get(each.sender_id, now)]
        passed = [
            pk for pk in circles[attempt.player_id].friends if now < others.get(pk, now) <= then
        ]
        day = attempt.daily.day.isoformat()
        store_notices(passed, PASSED, sender=attempt.player, about=board, lasts=_LASTS, day=day)
    put_away(Notice.objects.filter(pk__in=untrue))


def take_back_word_of(struck: Collection[Listing]) -> None:
    """Nobody has passed a result that is struck, or been passed by it. Inside `writing()`."""
    for player, variant, day in struck:
        if unsealed_at(day) + _LASTS > timezone.now():
            # Word that is being stored this moment must be taken back too.
            lock_until_commit(PASSED)
            board = Daily(variant=variant, day=day).get_absolute_url()
            either = Q(player=player) | Q(sender=player)
            put_away(Notice.objects.filter(either, kind=PASSED, about=board))
