from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("analysis", "0005_long_inputs")]
    operations = [
        migrations.AlterModelTable("ProvedDeal", "supply_proveddeal"),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel("ProvedDeal")]
        ),
    ]
