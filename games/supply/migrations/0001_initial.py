from django.db import migrations, models

_ID = models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")
_MOVED_HERE = migrations.CreateModel(
    name="ProvedDeal",
    fields=[
        ("id", _ID),
        ("variant", models.CharField(max_length=16)),
        ("number", models.CharField(max_length=20)),
        ("grade", models.CharField(max_length=8)),
        ("secret", models.BooleanField(default=False)),
        ("taken", models.BooleanField(default=False)),
    ],
    options={
        "indexes": [models.Index(fields=["taken", "secret", "variant"], name="the_supply")],
        "constraints": [models.UniqueConstraint(fields=("variant", "number"), name="one_proof")],
    },
)


class Migration(migrations.Migration):
    dependencies = [("analysis", "0006_the_supply_moves_out")]
    operations = [migrations.SeparateDatabaseAndState(state_operations=[_MOVED_HERE])]
