import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0002_places"),
        ("players", "0007_zone"),
    ]

    operations = [
        migrations.AddField(
            model_name="week",
            name="unsettled",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="week",
            index=models.Index(
                condition=models.Q(("unsettled", True)), fields=["id"], name="unsettled_weeks"
            ),
        ),
        migrations.CreateModel(
            name="Line",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("points", models.JSONField(default=list)),
                ("total", models.PositiveSmallIntegerField(default=0)),
                ("in_season", models.BooleanField(default=True)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="club_lines",
                        to="players.player",
                    ),
                ),
                (
                    "week",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lines",
                        to="clubs.week",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DayResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("reached", models.PositiveSmallIntegerField()),
                ("moves", models.PositiveIntegerField()),
                ("ms", models.PositiveBigIntegerField()),
                ("listed", models.BooleanField()),
                (
                    "played_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="club_results",
                        to="players.player",
                    ),
                ),
                (
                    "line",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="clubs.line",
                    ),
                ),
            ],
        ),
    ]
