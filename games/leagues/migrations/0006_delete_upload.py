from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0005_claims_in_stored_clubs"),
    ]

    operations = [
        migrations.DeleteModel(
            name="Upload",
        ),
    ]
