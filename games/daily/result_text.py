"""A daily's result, to paste into a chat. It has the shape of the game, and no card."""

from collections.abc import Sequence
from math import isqrt
from typing import Any

from django.urls import reverse

from games.daily.models import Attempt
from games.daily.streaks import streak
from games.play.climbs import climb_of
from games.play.result import Result
from games.players.visitors import Visitor

_BARS, _WIDTH = "▁▂▃▄▅▆▇█", 12


def result_text_context(visitor: Visitor, attempt: Attempt) -> dict[str, Any]:
    daily = attempt.daily
    assert attempt.game
    current = daily.day >= visitor.today
    return {
        "shape": shape_of(climb_of(attempt.game, daily.deal.measure)),
        "days_running": streak(attempt.player, daily.variant, visitor.zone).current * current,
        # Whoever opens it is given the deal of their own date.
        "link": reverse("daily", args=[daily.variant]) if current else daily.get_absolute_url(),
    }


def shape_of(climb: Sequence[Result]) -> str:
    """Its height after each twelfth of the moves up to its best. Only a win is a whole bar.

    The scale is a square root, or most games, which end low, would be flat.
    """
    best = climb[-1]
    heights = (
        max(each.reached for each in climb if each.moves * _WIDTH <= best.moves * part)
        for part in range(1, _WIDTH + 1)
    )
    top = len(_BARS) - 1
    return "".join(_BARS[isqrt(top**2 * height // best.measure.value)] for height in heights)
