import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("players", "0006_keys_and_former_devices"),
    ]

    operations = [
        migrations.AddField(
            model_name="transfer",
            name="device",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="players.device",
            ),
        ),
    ]
