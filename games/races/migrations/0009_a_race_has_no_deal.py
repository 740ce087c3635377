from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("races", "0008_races_into_rounds")]
    operations = [
        migrations.RemoveConstraint(
            model_name="race",
            name="a_start_needs_a_deal",
        ),
        migrations.RemoveField(
            model_name="race",
            name="deal",
        ),
        migrations.RemoveField(
            model_name="race",
            name="starts_at",
        ),
        migrations.RemoveField(
            model_name="racer",
            name="earlier_wins",
        ),
        migrations.RemoveField(
            model_name="racer",
            name="game",
        ),
        migrations.RemoveField(
            model_name="racer",
            name="left_with",
        ),
        migrations.RemoveField(
            model_name="racer",
            name="left_with_ms",
        ),
        migrations.RemoveField(
            model_name="racer",
            name="ready",
        ),
        migrations.RemoveField(
            model_name="racer",
            name="script",
        ),
    ]
