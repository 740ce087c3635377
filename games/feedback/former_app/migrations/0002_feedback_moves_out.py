from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("pages", "0001_initial")]
    operations = [
        migrations.AlterModelTable("Feedback", "feedback_feedback"),
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("Feedback")]),
    ]
