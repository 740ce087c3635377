import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("analysis", "0006_the_supply_moves_out")]
    operations = [
        migrations.AddField("HintLine", "peeks", models.BooleanField(default=True)),
        migrations.AddField("HintLine", "start", models.TextField(blank=True, default="")),
        migrations.AlterField(
            "HintLine",
            "game",
            models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="hint_lines",
                to="play.game",
            ),
        ),
        migrations.AddConstraint(
            "HintLine", models.UniqueConstraint(fields=("game", "peeks"), name="one_hint_line")
        ),
    ]
