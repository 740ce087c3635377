from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("analysis", "0003_the_coachs_reviews"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="mistake",
            name="reason",
        ),
    ]
