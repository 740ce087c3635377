import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0006_measure_stored_games"),
        ("players", "0007_zone"),
        ("races", "0006_decided_by_cards_home"),
    ]

    operations = [
        migrations.AddField(
            model_name="race",
            name="begun",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="race",
            name="called_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="due_at",
            field=models.DateTimeField(db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="host",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="races_hosted",
                to="players.player",
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="host_since",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="race",
            name="hour",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="length",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="race",
            name="paired",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="race",
            name="reminded",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="race",
            name="reserved",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="race",
            name="series",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="races.race",
            ),
        ),
        migrations.AddField(
            model_name="racer",
            name="gone",
            field=models.CharField(
                blank=True, choices=[("left", "Left"), ("removed", "Removed")], max_length=8
            ),
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("starts_at", models.DateTimeField()),
                (
                    "deal",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="round",
                        to="play.deal",
                    ),
                ),
                (
                    "race",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="races.race",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("race", "number"), name="each_round_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Run",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("played", models.BooleanField(default=False)),
                ("reached", models.PositiveSmallIntegerField(default=0)),
                ("ms", models.PositiveBigIntegerField(default=0)),
                ("stopped", models.BooleanField(default=False)),
                ("script", models.JSONField(default=list)),
                (
                    "game",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="run",
                        to="play.game",
                    ),
                ),
                (
                    "racer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="runs",
                        to="races.racer",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="runs",
                        to="races.round",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("round", "racer"), name="one_run_a_round")
                ],
            },
        ),
    ]
