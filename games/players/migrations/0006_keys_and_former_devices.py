import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0005_former_ids"),
    ]

    operations = [
        # A receipt lasts an hour, and the old ones hold cookies.
        migrations.DeleteModel("Receipt"),
        migrations.CreateModel(
            name="FormerDevice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token_hash", models.CharField(max_length=64, unique=True)),
                ("ended_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64, unique=True)),
                ("salt", models.CharField(max_length=32)),
                ("sent_by", models.CharField(max_length=64)),
                ("left_as", models.CharField(max_length=64)),
                ("location", models.TextField()),
                ("messages", models.JSONField()),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name="player",
            name="key_offered",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.CreateModel(
            name="Key",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("words_hash", models.CharField(max_length=64, unique=True)),
                ("language", models.CharField(max_length=16)),
                ("made_at", models.DateTimeField()),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="key",
                        to="players.player",
                    ),
                ),
            ],
        ),
    ]
