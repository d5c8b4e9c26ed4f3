from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="largest_hand_chosen",
            field=models.BooleanField(
                default=False,
                help_text="Asked for, and so not the preset's, even if the two are equal.",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="vote",
            field=models.CharField(
                blank=True,
                choices=[("stop", "Stop after this round"), ("go_on", "Go on for longer")],
                max_length=10,
            ),
        ),
    ]
