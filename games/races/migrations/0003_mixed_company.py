from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0002_name_the_modes"),
    ]

    operations = [
        migrations.AddField(
            model_name="race",
            name="grade",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.AddField(
            model_name="race",
            name="waiting_until",
            field=models.DateTimeField(db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="racer",
            name="earlier_wins",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="racer",
            name="script",
            field=models.JSONField(default=list),
        ),
    ]
