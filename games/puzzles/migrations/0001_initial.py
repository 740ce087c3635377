import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.players.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("analysis", "0003_the_coachs_reviews"),
        ("players", "0004_presence_and_computers"),
    ]

    operations = [
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=games.players.models.new_code, max_length=20, unique=True
                    ),
                ),
                ("variant", models.CharField(max_length=16)),
                ("position", models.TextField()),
                ("best", models.TextField()),
                ("reason", models.TextField()),
                ("level", models.PositiveSmallIntegerField(null=True)),
                ("day", models.DateField(null=True, unique=True)),
                (
                    "mistake",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="puzzle",
                        to="analysis.mistake",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Try",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("entries", models.TextField(blank=True)),
                (
                    "verdict",
                    models.CharField(
                        blank=True,
                        choices=[("", "Open"), ("good", "Good"), ("worse", "Worse")],
                        max_length=8,
                    ),
                ),
                ("reason", models.TextField(blank=True)),
                ("showing_answer", models.BooleanField(default=False)),
                ("told_at", models.DateTimeField(null=True)),
                ("solved", models.BooleanField(default=False)),
                ("touched_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tries",
                        to="players.player",
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tries",
                        to="puzzles.puzzle",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "tries",
                "constraints": [
                    models.UniqueConstraint(fields=("player", "puzzle"), name="one_try")
                ],
            },
        ),
    ]
