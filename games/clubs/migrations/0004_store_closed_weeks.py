from datetime import timedelta
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

_POINTS = (10, 8, 6, 5, 4, 3, 2)


def store_closed_weeks(apps: Apps, _: object) -> None:
    """As they show: with those who are members now, and with the winners that they closed with."""
    for week in list(apps.get_model("clubs", "Week").objects.filter(closed=True)):
        attempts = apps.get_model("daily", "Attempt").objects.filter(
            daily__variant=week.variant,
            daily__day__range=(week.monday, week.monday + timedelta(days=6)),
            player__memberships__club=week.club_id,
            reached__gt=0,
        )
        _store(apps, week, list(attempts.select_related("daily").order_by("player")))


def _store(apps: Apps, week: Any, attempts: list[Any]) -> None:
    points = {attempt.player_id: [0] * 7 for attempt in attempts}
    for weekday in range(7):
        listed = [each for each in attempts if each.listed and each.daily.day.weekday() == weekday]
        orders = sorted(map(_order, listed))
        for attempt in listed:
            ahead = orders.index(_order(attempt))
            points[attempt.player_id][weekday] = _POINTS[ahead] if ahead < len(_POINTS) else 1
    lines = {
        player: week.lines.create(player_id=player, points=days, total=sum(sorted(days)[-5:]))
        for player, days in points.items()
    }
    result = apps.get_model("clubs", "DayResult")
    result.objects.bulk_create(
        result(
            line=lines[each.player_id],
            day=each.daily.day,
            played_by_id=each.player_id,
            reached=each.reached,
            moves=each.moves,
            ms=each.ms,
            listed=each.listed,
        )
        for each in attempts
    )


def _order(attempt: Any) -> tuple[int, int, int]:
    return -attempt.reached, attempt.moves, attempt.ms // 1000


class Migration(migrations.Migration):
    dependencies = [("clubs", "0003_lines"), ("daily", "0005_open_days_go_by_progress")]
    operations = [migrations.RunPython(store_closed_weeks, migrations.RunPython.noop)]
