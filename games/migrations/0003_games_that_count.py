from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_votes_and_chosen_hand"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="started_for_club",
            field=models.BooleanField(
                default=False, help_text="By a member, so its scorers may write on it for a while."
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="voided",
            field=models.BooleanField(
                default=False,
                help_text="It counts for nothing: its club says so, or nobody played it.",
            ),
        ),
        migrations.AddField(
            model_name="import",
            name="league_id",
            field=models.UUIDField(
                blank=True,
                help_text="Where the games go, if not to the owner's own list.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="earned_place",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="The place with forfeited seats last, if there are any.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="forfeited",
            field=models.BooleanField(
                default=False,
                help_text="A bot made most of this person's moves. Set when the game ends.",
            ),
        ),
    ]
