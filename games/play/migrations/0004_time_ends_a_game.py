from django.apps.registry import Apps
from django.db import migrations, models


def have_timed_games_looked_at(apps: Apps, _: object) -> None:
    """Each is then ended, or given its true time, as any game that is due."""
    timed = apps.get_model("play", "Game").objects.filter(timed=True, status="playing")
    timed.update(due_at=models.F("created_at"))


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0003_a_game_has_a_mode"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="game",
            name="won_means_52_home",
        ),
        migrations.RemoveConstraint(
            model_name="game",
            name="clock_stops_at_the_end",
        ),
        migrations.AddField(
            model_name="game",
            name="due_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="game",
            name="status",
            field=models.CharField(
                choices=[
                    ("playing", "Playing"),
                    ("won", "Won"),
                    ("resigned", "Resigned"),
                    ("expired", "Expired"),
                ],
                default="playing",
                max_length=8,
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="games_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("score", 52), ("status", "won")),
                    models.Q(("score__lt", 52), ("status__in", ["playing", "resigned", "expired"])),
                    _connector="OR",
                ),
                name="won_means_52_home",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("status", "playing"),
                    models.Q(("due_at", None), ("running_since", None)),
                    _connector="OR",
                ),
                name="clock_stops_at_the_end",
            ),
        ),
        migrations.RunPython(have_timed_games_looked_at, migrations.RunPython.noop),
    ]
