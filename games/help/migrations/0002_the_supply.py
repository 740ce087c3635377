from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("analysis", "0001_initial")]
    operations = [migrations.RenameIndex("proveddeal", new_name="the_supply", old_name="the_stock")]
