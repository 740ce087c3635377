from typing import NamedTuple

from django import template

from games.engines.pool import pool
from games.players.models import Player
from games.rated.ladder import rating_of
from games.rated.models import Rating
from games.rated.scale import Skill
from games.rated.words import change_text, reason_for, why_left_out

register = template.Library()
register.filter(change_text)
register.filter(reason_for)
register.filter(why_left_out)

_GAMES_SHOWN, _WIDTH, _HEIGHT, _STEP = 60, 400, 100, 100


class Chart(NamedTuple):
    dots: list[tuple[int, int]]
    marks: tuple[int, int, int]
    """The ratings at the top, the middle and the bottom."""


@register.simple_tag
def nearest_level(player: Player | None) -> str:
    """The computer's. Someone with no rating gets the one nearest to where ratings start."""
    rating = rating_of(player)
    return str((rating.skill if rating else Skill()).nearest_level)


@register.simple_tag
def coach_is_away() -> bool:
    return pool.state in ("off", "failed")


@register.simple_tag
def rating_chart(rating: Rating) -> Chart:
    counted = rating.results.filter(struck=False, score__isnull=False).order_by("-pk")
    latest = list(counted.values_list("points", "change")[:_GAMES_SHOWN])[::-1]
    steps = [(points or 0, change) for points, change in latest]
    line = [points - change for points, change in steps[:1]] + [points for points, _ in steps]
    low = min(line, default=0) // _STEP * _STEP
    high = max(line, default=0) // _STEP * _STEP + _STEP
    dots = [
        (round(_WIDTH * n / len(steps)), round(_HEIGHT * (high - points) / (high - low)))
        for n, points in enumerate(line)
    ]
    return Chart(dots, (high, (high + low) // 2, low))
