from django.db import migrations, models
from django.db.migrations.state import StateApps


def from_mistakes(apps: StateApps, schema_editor: object) -> None:
    for puzzle in apps.get_model("puzzles", "Puzzle").objects.exclude(mistake=None):
        puzzle.obvious = puzzle.mistake.played
        puzzle.save(update_fields=["obvious"])


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0001_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="puzzle",
            name="reason",
        ),
        migrations.RemoveField(
            model_name="try",
            name="reason",
        ),
        migrations.AddField(
            model_name="puzzle",
            name="obvious",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="try",
            name="better",
            field=models.TextField(blank=True),
        ),
        migrations.RunPython(from_mistakes, migrations.RunPython.noop),
    ]
