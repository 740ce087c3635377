from collections import Counter
from datetime import UTC, datetime, time, timedelta
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import OuterRef, Subquery
from django.utils import timezone


def measure_the_days(apps: Apps, _: object) -> None:
    """A day that is over keeps its ranks. An open one is counted again, and is sealed for longer."""
    now, deals = timezone.now(), apps.get_model("play", "Deal").objects
    deals.filter(daily__isnull=False, sealed_until__lte=now).update(by_home=True)
    apps.get_model("play", "Game").objects.filter(timed=True, deal__by_home=True).update(
        by_home=True
    )
    for daily in list(apps.get_model("daily", "Daily").objects.filter(deal__sealed_until__gt=now)):
        _recount(apps, daily)
        unsealed_at = datetime.combine(daily.day + timedelta(days=1), time(13), UTC)
        deals.filter(pk=daily.deal_id).update(sealed_until=unsealed_at)
        daily.deal.games.filter(timed=True, status="playing").update(due_at=unsealed_at)


def _recount(apps: Apps, daily: Any) -> None:
    game = apps.get_model("play", "Game").objects.filter(pk=OuterRef("game"))
    copied = {"reached": "progress", "moves": "progress_moves", "ms": "progress_ms"}
    daily.attempts.exclude(game=None).update(
        **{field: Subquery(game.values(source)) for field, source in copied.items()}
    )
    results = daily.attempts.filter(listed=True).values_list("reached", "moves")
    counts = Counter((reached, each) for reached, moves in results for each in (moves, -1))
    daily.tallies.all().delete()
    daily.tallies.bulk_create(
        daily.tallies.model(daily=daily, reached=reached, moves=moves, count=count)
        for (reached, moves), count in counts.items()
    )
    # The chore sets it again.
    daily.par_reached = None
    daily.save()


class Migration(migrations.Migration):
    dependencies = [("daily", "0004_progress"), ("play", "0006_measure_stored_games")]
    operations = [migrations.RunPython(measure_the_days, migrations.RunPython.noop)]
