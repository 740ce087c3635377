"""Telling friends and clubs of new results, a second's worth at a time, so that no move waits."""

from collections import defaultdict
from datetime import timedelta

from django.dispatch import Signal
from django.urls import reverse

from games.daily.models import Attempt
from games.notices.sending import notify, put_away
from games.play.result import Result
from games.players.circles import Circle

PASSED = "daily/passed"

results_changed = Signal()
"""Sent with `players`, a list of keys."""

_before: dict[int, Result] = {}
"""By its game: what each changed attempt had when friends last heard of it."""


def note_result(game_pk: int, before: Result) -> None:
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
    for mark in played.filter(player__in=friends, listed=True, home__gt=0):
        marks[mark.daily_id].append(mark)
    for attempt in changed:
        now, then = attempt.result.order, before[attempt.game_id or 0].order
        passed = [
            mark.player_id
            for mark in marks[attempt.daily_id]
            if mark.player_id in circles[attempt.player_id].friends
            and now < mark.result.order <= then
        ]
        if passed and attempt.listed:
            _tell(attempt, passed)


def _tell(attempt: Attempt, passed: list[int]) -> None:
    daily = attempt.daily
    board = reverse("past_daily", args=[daily.variant, daily.day.isoformat()])
    put_away(attempt.player.notices.filter(kind=PASSED, about=board, sender__in=passed))
    notify(
        passed,
        PASSED,
        sender=attempt.player,
        about=board,
        lasts=timedelta(days=2),
        day=daily.day.isoformat(),
    )
