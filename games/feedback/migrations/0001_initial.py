import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models


def relabel(apps: Apps, _: object) -> None:
    """Operators keep their permissions and their history in the admin."""
    types = apps.get_model("contenttypes", "ContentType").objects
    types.filter(app_label="pages", model="feedback").update(app_label="feedback")


class Migration(migrations.Migration):
    dependencies = [
        ("pages", "0002_feedback_moves_out"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Feedback",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("game_version", models.PositiveIntegerField(default=0)),
                        ("text", models.TextField(max_length=4000)),
                        ("read", models.BooleanField(default=False)),
                        ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                        (
                            "game",
                            models.ForeignKey(
                                null=True,
                                on_delete=django.db.models.deletion.SET_NULL,
                                related_name="+",
                                to="play.game",
                            ),
                        ),
                        (
                            "player",
                            models.ForeignKey(
                                null=True,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="feedback",
                                to="players.player",
                            ),
                        ),
                    ],
                    options={
                        "verbose_name_plural": "feedback",
                    },
                )
            ]
        ),
        migrations.RunPython(relabel, migrations.RunPython.noop),
    ]
