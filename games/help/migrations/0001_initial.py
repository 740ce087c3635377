import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="HintLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("moves", models.TextField()),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hint_line",
                        to="play.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ProvedDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=16)),
                ("number", models.CharField(max_length=20)),
                ("grade", models.CharField(max_length=8)),
                ("secret", models.BooleanField(default=False)),
                ("taken", models.BooleanField(default=False)),
            ],
            options={
                "indexes": [models.Index(fields=["taken", "secret", "variant"], name="the_stock")],
                "constraints": [
                    models.UniqueConstraint(fields=("variant", "number"), name="one_proof")
                ],
            },
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("last_winnable", models.IntegerField(null=True)),
                ("first_lost", models.IntegerField(null=True)),
                ("win", models.TextField(blank=True)),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="review",
                        to="play.game",
                    ),
                ),
            ],
        ),
    ]
