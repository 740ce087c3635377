from django.apps.registry import Apps
from django.db import migrations


def keep_the_old_measure(apps: Apps, _: object) -> None:
    """For races that have started, and challenges that have ended."""
    games = apps.get_model("play", "Game").objects
    apps.get_model("play", "Deal").objects.filter(race__isnull=False).update(by_home=True)
    games.filter(timed=True, deal__race__isnull=False).update(by_home=True)
    ended = apps.get_model("races", "Challenge").objects.exclude(game__status="playing")
    ended.update(decided=True)
    games.filter(challenge__decided=True).update(by_home=True)


class Migration(migrations.Migration):
    dependencies = [("races", "0005_progress"), ("play", "0006_measure_stored_games")]
    operations = [migrations.RunPython(keep_the_old_measure, migrations.RunPython.noop)]
