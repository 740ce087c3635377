from django.apps.registry import Apps
from django.db import migrations


def name_the_modes(apps: Apps, _: object) -> None:
    games = apps.get_model("play", "Game").objects
    games.filter(deal__daily__isnull=False, mode_key="casual").update(mode_key="practice")
    games.filter(attempt__isnull=False).update(mode_key="ranked")


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial"), ("play", "0003_a_game_has_a_mode")]
    operations = [migrations.RunPython(name_the_modes, migrations.RunPython.noop)]
