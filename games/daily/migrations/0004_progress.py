from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0003_par"),
        ("play", "0005_progress"),
        ("players", "0007_zone"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="tally",
            name="one_tally",
        ),
        migrations.RemoveIndex(
            model_name="attempt",
            name="attempts_by_rank",
        ),
        migrations.RenameField(
            model_name="attempt",
            old_name="home",
            new_name="reached",
        ),
        migrations.RenameField(
            model_name="daily",
            old_name="par_home",
            new_name="par_reached",
        ),
        migrations.RenameField(
            model_name="tally",
            old_name="home",
            new_name="reached",
        ),
        migrations.AddField(
            model_name="attempt",
            name="zone",
            field=models.CharField(default="UTC", max_length=64),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("listed", True)),
                fields=["daily", "-reached", "moves", "ms", "id"],
                name="attempts_by_rank",
            ),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(
                fields=("daily", "reached", "moves"), name="one_tally"
            ),
        ),
    ]
