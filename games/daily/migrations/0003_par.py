from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0002_name_the_modes"),
    ]

    operations = [
        migrations.AddField(
            model_name="daily",
            name="par_home",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="daily",
            name="par_line",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="daily",
            name="par_moves",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
