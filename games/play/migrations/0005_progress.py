from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0004_time_ends_a_game"),
    ]

    operations = [
        migrations.AddField(
            model_name="deal",
            name="by_home",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="by_home",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="ends_by",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="hindsight",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="progress",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="game",
            name="progress_moves",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="game",
            name="progress_ms",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                condition=models.Q(("sealed_until__isnull", False)),
                fields=["sealed_until"],
                name="deals_once_sealed",
            ),
        ),
    ]
