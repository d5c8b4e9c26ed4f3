import django.db.models.deletion
from django.db import migrations, models

import players.models.clubs


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0002_user_generated_name"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="founder",
            field=models.ForeignKey(
                blank=True,
                help_text="Who started the club, unless the server's admin did.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="founded_clubs",
                to="players.player",
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="member_limit",
            field=models.PositiveIntegerField(
                blank=True,
                help_text="Leave it empty for no limit.",
                null=True,
                verbose_name="most members",
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="time_zone",
            field=models.CharField(
                choices=players.models.clubs._time_zone_choices,
                default="UTC",
                help_text="A game gets the date that it is here when it starts.",
                max_length=64,
                verbose_name="time zone",
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="lets_pick",
            field=models.BooleanField(
                default=False,
                help_text="Whoever opens the link may take the place of any member without a login.",
                verbose_name="people pick their name",
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="result_mails",
            field=models.BooleanField(default=True, verbose_name="mail about a club's results"),
        ),
        migrations.AlterField(
            model_name="outgoingmail",
            name="kind",
            field=models.CharField(
                choices=[
                    ("confirm_email", "Confirm Email"),
                    ("reset_password", "Reset Password"),
                    ("your_turn", "Your Turn"),
                    ("result_entered", "Result Entered"),
                    ("result_disputed", "Result Disputed"),
                ],
                max_length=30,
            ),
        ),
    ]
