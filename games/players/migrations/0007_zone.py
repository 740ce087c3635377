from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0006_keys_and_former_devices"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="zone",
            field=models.CharField(default="UTC", editable=False, max_length=64),
        ),
    ]
