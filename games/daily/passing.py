"""Telling friends and clubs of new results, a second's worth at a time, so that no move waits."""

from collections import defaultdict
from collections.abc import Collection
from datetime import timedelta

from django.db.models import Q
from django.dispatch import Signal
from django.utils import timezone

from games.daily.dates import unsealed_at
from games.daily.models import Attempt, Daily, Listing
from games.notices.models import Notice
from games.notices.sending import notify, put_away
from games.players.circles import Circle

PASSED = "daily/passed"
_LASTS = timedelta(days=2)

results_changed = Signal()
"""Sent with `players`, a list of keys."""

_before: dict[int, tuple[int, ...]] = {}
"""By its game: each changed attempt's order when friends last heard of it."""


def note_result(game_pk: int, before: tuple[int, ...]) -> None:
    _before.setdefault(game_pk, before)


def tell_of_results() -> None:
    before = {pk: _before.pop(pk) for pk in list(_before)}
    changed = list(Attempt.objects.filter(game__in=before).select_related("player", "daily"))
    if not changed:
        return
    players = [attempt.player_id for attempt in changed]
    results_changed.send(Attempt, players=players)
    circles = Circle.of_each(players)
    marks = defaultdict(list)
    friends = {pk for circle in circles.values() for pk in circle.friends}
    played = Attempt.objects.filter(daily__in={attempt.daily_id for attempt in changed})
    for mark in played.filter(player__in=friends, listed=True, reached__gt=0):
        marks[mark.daily_id].append(mark)
    for attempt in changed:
        now, then = attempt.order, before[attempt.game_id or 0]
        passed = [
            mark.player_id
            for mark in marks[attempt.daily_id]
            if mark.player_id in circles[attempt.player_id].friends and now < mark.order <= then
        ]
        if passed and attempt.listed:
            _tell(attempt, passed)


def take_back_word_of(struck: Collection[Listing]) -> None:
    """Nobody has passed a result that is struck, or been passed by it."""
    for player, variant, day in struck:
        if unsealed_at(day) + _LASTS > timezone.now():
            board = Daily(variant=variant, day=day).get_absolute_url()
            either = Q(player=player) | Q(sender=player)
            put_away(Notice.objects.filter(either, kind=PASSED, about=board))


def _tell(attempt: Attempt, passed: list[int]) -> None:
    daily = attempt.daily
    board = daily.get_absolute_url()
    put_away(attempt.player.notices.filter(kind=PASSED, about=board, sender__in=passed))
    notify(
        passed,
        PASSED,
        sender=attempt.player,
        about=board,
        lasts=_LASTS,
        day=daily.day.isoformat(),
    )
