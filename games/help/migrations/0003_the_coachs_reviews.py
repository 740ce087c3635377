import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("analysis", "0002_the_supply"),
        ("play", "0003_a_game_has_a_mode"),
    ]

    operations = [
        migrations.CreateModel(
            name="CoachReview",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("proved", models.BooleanField()),
                ("accuracy", models.FloatField(null=True)),
                ("turns", models.JSONField()),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="coach_review",
                        to="play.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Mistake",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("frame", models.PositiveIntegerField()),
                ("moves_before", models.PositiveIntegerField()),
                ("position", models.TextField()),
                ("played", models.TextField(blank=True)),
                ("best", models.TextField()),
                ("chance", models.FloatField()),
                ("cost", models.FloatField()),
                ("reason", models.TextField()),
                (
                    "review",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="mistakes",
                        to="analysis.coachreview",
                    ),
                ),
            ],
            options={
                "ordering": ["-cost", "pk"],
            },
        ),
    ]
