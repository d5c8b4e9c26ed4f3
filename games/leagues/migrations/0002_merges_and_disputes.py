import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0001_initial"),
        ("players", "0003_open_clubs"),
    ]

    operations = [
        # The leagues that exist stay as they were: only organisers add their games.
        migrations.AddField(
            model_name="league", name="members_score", field=models.BooleanField(default=False)
        ),
        migrations.AlterField(
            model_name="league",
            name="members_score",
            field=models.BooleanField(
                default=True,
                help_text="Any member may start or bring in a game that counts, not only an organiser.",
                verbose_name="members add games",
            ),
        ),
        migrations.CreateModel(
            name="Merge",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("member_id", models.UUIDField(db_index=True, help_text="The entry that stayed.")),
                (
                    "login_moved",
                    models.BooleanField(help_text="That entry had no login before, and got one."),
                ),
                (
                    "earlier_role",
                    models.CharField(help_text="That entry's role before.", max_length=10),
                ),
                (
                    "paper_player_id",
                    models.UUIDField(help_text="The player without a login who was deleted."),
                ),
                (
                    "extra",
                    models.JSONField(
                        blank=True,
                        help_text="The entry that went: `id`, `name`, `role` and `nights`.",
                        null=True,
                    ),
                ),
                (
                    "games",
                    models.JSONField(
                        blank=True, default=list, help_text="The ids of that entry's games."
                    ),
                ),
                (
                    "adopted_name",
                    models.BooleanField(
                        default=False, help_text="The login took the entry's name."
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="merges",
                        to="players.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Dispute",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("reason", models.CharField(max_length=200)),
                ("answer", models.CharField(blank=True, max_length=200)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("settled_at", models.DateTimeField(blank=True, null=True)),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="disputes",
                        to="players.membership",
                    ),
                ),
                (
                    "result",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="disputes",
                        to="leagues.result",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("settled_at", None)),
                        fields=("result", "member"),
                        name="one_open_dispute",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="ResultNotice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("corrected", models.BooleanField(default=False)),
                ("seen", models.BooleanField(default=False)),
                ("told_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="result_notices",
                        to="players.membership",
                    ),
                ),
                (
                    "result",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to="leagues.result",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("result", "member"), name="one_notice_a_result")
                ],
            },
        ),
    ]
