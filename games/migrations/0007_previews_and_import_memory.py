import zlib
from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def move_waiting_files(apps: Any, schema_editor: Any) -> None:
    """An upload that still waits for a worker keeps its file."""
    Import, ImportPart = (apps.get_model("games", name) for name in ("Import", "ImportPart"))
    for job in Import.objects.filter(wake_at__isnull=False).iterator(chunk_size=1):
        content = bytes(job.content)
        ImportPart.objects.create(job=job, number=0, data=zlib.compress(content, 1))
        Import.objects.filter(id=job.id).update(has_file=True, size=len(content))
    if schema_editor.connection.vendor == "postgresql":
        # PostgreSQL alters no table that has deferred checks pending.
        schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_saved_changes"),
        ("players", "0003_open_clubs"),
    ]

    operations = [
        migrations.AddField(
            model_name="import",
            name="file_name",
            field=models.CharField(blank=True, max_length=255),
        ),
        migrations.AddField(
            model_name="import",
            name="from_admin",
            field=models.BooleanField(
                default=False, help_text="There a superuser need not be an organiser."
            ),
        ),
        migrations.AddField(
            model_name="import",
            name="has_file",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="import",
            name="new_players",
            field=models.JSONField(
                blank=True, default=list, help_text="The ids of those it added."
            ),
        ),
        migrations.AddField(
            model_name="import",
            name="plan",
            field=models.JSONField(
                blank=True,
                help_text="What the preview showed, which a confirmation is held to.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="import",
            name="revision",
            field=models.PositiveIntegerField(
                default=0, help_text="Goes up when the plan changes."
            ),
        ),
        migrations.AddField(
            model_name="import",
            name="run",
            field=models.PositiveIntegerField(
                default=0,
                help_text="Goes up when it is queued again, which ends any earlier lease.",
            ),
        ),
        migrations.AddField(
            model_name="import",
            name="size",
            field=models.PositiveBigIntegerField(default=0, help_text="Of the file, in bytes."),
        ),
        migrations.AlterField(
            model_name="import",
            name="league_id",
            field=models.UUIDField(
                blank=True,
                db_index=True,
                help_text="Where the games go, if not to the owner's own list.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="import",
            name="owner",
            field=models.ForeignKey(
                blank=True,
                help_text="Who sent it, or last worked on it. The command needs nobody.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="imports",
                to="players.player",
            ),
        ),
        migrations.AlterField(
            model_name="import",
            name="status",
            field=models.CharField(
                choices=[
                    ("queued", "Queued"),
                    ("reading", "Reading"),
                    ("storing", "Storing"),
                    ("done", "Done"),
                    ("refused", "Refused"),
                    ("undone", "Undone"),
                ],
                default="queued",
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="ImportedGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "effect",
                    models.CharField(
                        choices=[
                            ("added", "Added"),
                            ("corrected", "Corrected"),
                            ("seen", "Stored already, under another key or source"),
                            ("left", "Someone chose not to correct the game to this"),
                        ],
                        max_length=10,
                    ),
                ),
                ("source", models.UUIDField(help_text="Shared by all uploads of one spreadsheet.")),
                (
                    "key",
                    models.CharField(help_text="The import key of this version.", max_length=40),
                ),
                (
                    "revision",
                    models.PositiveIntegerField(help_text="The game's revision that equals it."),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="games",
                        to="games.import",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RememberedName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("league_id", models.UUIDField(blank=True, db_index=True, null=True)),
                ("written", models.TextField()),
                (
                    "overrules",
                    models.BooleanField(
                        default=False,
                        help_text="It was chosen although someone else had that very name.",
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.import",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="remembered_names",
                        to="players.membership",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RememberedReading",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("league_id", models.UUIDField(blank=True, db_index=True, null=True)),
                ("source", models.UUIDField()),
                ("layout", models.JSONField(blank=True, null=True)),
                (
                    "options",
                    models.JSONField(
                        help_text="The answers that it needed, such as the date order."
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.import",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ImportPart",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(help_text="From 0.")),
                ("data", models.BinaryField()),
                (
                    "job",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="parts",
                        to="games.import",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("job", "number"), name="part_number_once_an_import"
                    )
                ],
            },
        ),
        migrations.RunPython(move_waiting_files),
        migrations.RemoveField(
            model_name="import",
            name="content",
        ),
    ]
