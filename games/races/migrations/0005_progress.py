from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0004_bars"),
    ]

    operations = [
        migrations.RenameField(
            model_name="racer",
            old_name="left_with_home",
            new_name="left_with",
        ),
        migrations.AddField(
            model_name="challenge",
            name="decided",
            field=models.BooleanField(default=False),
        ),
    ]
