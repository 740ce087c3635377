from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("players", "0001_initial")]
    operations = [
        migrations.AlterModelTable("Transfer", "accounts_transfer"),
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("Transfer")]),
    ]
