import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0002_initial"),
        ("leagues", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="attendance",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="attendances",
                to="players.membership",
            ),
        ),
        migrations.AddField(
            model_name="league",
            name="club",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="leagues",
                to="players.club",
            ),
        ),
        migrations.AddField(
            model_name="attendance",
            name="night",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="attendances",
                to="leagues.night",
            ),
        ),
        migrations.AddField(
            model_name="rating",
            name="league",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="ratings",
                to="leagues.league",
            ),
        ),
        migrations.AddField(
            model_name="rating",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="ratings",
                to="players.membership",
            ),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rating_changes",
                to="players.membership",
            ),
        ),
        migrations.AddField(
            model_name="ratingchore",
            name="league",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rating_chores",
                to="leagues.league",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="game",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT, related_name="result", to="games.game"
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="night",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="results",
                to="leagues.night",
            ),
        ),
        migrations.AddField(
            model_name="ratingchore",
            name="result",
            field=models.ForeignKey(
                blank=True,
                help_text="Or any of them.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="leagues.result",
            ),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="result",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rating_changes",
                to="leagues.result",
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="league",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="seasons",
                to="leagues.league",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="season",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="results",
                to="leagues.season",
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="season",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="nights",
                to="leagues.season",
            ),
        ),
        migrations.AddField(
            model_name="upload",
            name="league",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="uploads",
                to="leagues.league",
            ),
        ),
        migrations.CreateModel(
            name="RatingLedger",
            fields=[
                (
                    "league",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="leagues.league",
                    ),
                ),
                (
                    "revision",
                    models.PositiveBigIntegerField(
                        default=0,
                        help_text="A worker stores its work only if this has not moved meanwhile.",
                    ),
                ),
                (
                    "last_rated",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="leagues.result",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.UniqueConstraint(
                fields=("night", "member"), name="member_once_a_night"
            ),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(
                fields=("league", "member"), name="one_rating_a_league"
            ),
        ),
        migrations.AddConstraint(
            model_name="ratingchange",
            constraint=models.UniqueConstraint(
                fields=("result", "member"), name="one_change_a_game"
            ),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.CheckConstraint(
                condition=models.Q(("ends_on__gte", models.F("starts_on"))),
                name="season_ends_after_it_starts",
                violation_error_message="The last day comes before the first.",
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(
                condition=models.Q(("voided", False)),
                fields=("night", "table"),
                name="one_result_a_table",
            ),
        ),
    ]
