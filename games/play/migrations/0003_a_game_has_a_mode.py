from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0002_moves_are_append_only")]
    operations = [
        migrations.AddField("game", "mode_key", models.CharField(default="casual", max_length=16))
    ]
