import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("analysis", "0007_hints_keep_their_plan"),
        ("play", "0006_measure_stored_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="coachreview",
            name="edition",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="mistake",
            name="withdrawn",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="WaitingReview",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "depth",
                    models.PositiveSmallIntegerField(
                        choices=[(0, "Accuracy"), (1, "Opened"), (2, "Solver"), (3, "Longer")]
                    ),
                ),
                ("hindsight", models.BooleanField(default=False)),
                ("turn_at", models.DateTimeField(db_index=True)),
                ("held_until", models.DateTimeField(null=True)),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="waiting_review",
                        to="play.game",
                    ),
                ),
            ],
        ),
    ]
