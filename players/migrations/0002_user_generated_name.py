from typing import Any

from django.db import migrations, models


def note_generated_names(apps: Any, schema_editor: Any) -> None:
    """Release 1.0.0 named a guest who gave no name "Guest" and four digits."""
    User, Player = apps.get_model("players", "User"), apps.get_model("players", "Player")
    name = Player.objects.filter(user=models.OuterRef("pk")).values("name")
    guests = User.objects.filter(is_guest=True, player__name__regex=r"^Guest [0-9]{4}$")
    guests.update(generated_name=models.Subquery(name))


class Migration(migrations.Migration):
    dependencies = [("players", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="generated_name",
            field=models.CharField(
                blank=True,
                editable=False,
                help_text="The name that the server made up, for a guest who gave none.",
                max_length=64,
            ),
        ),
        migrations.RunPython(note_generated_names, migrations.RunPython.noop),
    ]
