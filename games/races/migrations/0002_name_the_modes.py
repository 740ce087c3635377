from django.apps.registry import Apps
from django.db import migrations


def name_the_modes(apps: Apps, _: object) -> None:
    games = apps.get_model("play", "Game").objects
    games.filter(deal__race__isnull=False, timed=True).update(mode_key="race")
    games.filter(challenge__isnull=False).update(mode_key="challenge")


class Migration(migrations.Migration):
    dependencies = [("races", "0001_initial"), ("play", "0003_a_game_has_a_mode")]
    operations = [migrations.RunPython(name_the_modes, migrations.RunPython.noop)]
