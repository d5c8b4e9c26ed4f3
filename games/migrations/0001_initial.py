import uuid

import django.utils.timezone
from django.db import migrations, models

import games.join_codes


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Adjustment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("points", models.IntegerField()),
                ("reason", models.CharField(max_length=200)),
                (
                    "round_number",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="It counts from this round's total on, or at the end.",
                        null=True,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Bid",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("value", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("move_number", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "made_by",
                    models.CharField(
                        choices=[
                            ("player", "Player"),
                            ("bot", "Bot"),
                            ("timeout", "Bot, after a missed deadline"),
                            ("server", "Server, in a blind round"),
                        ],
                        default="player",
                        max_length=10,
                    ),
                ),
                ("tricks_won", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("made", models.BooleanField(blank=True, null=True)),
                (
                    "written_score",
                    models.IntegerField(blank=True, help_text="Wins over the rules.", null=True),
                ),
                ("score", models.IntegerField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField(help_text="From 1, without gaps.")),
                ("type", models.CharField(max_length=30)),
                ("data", models.JSONField(help_text="What a spectator sees.")),
                (
                    "private",
                    models.JSONField(
                        blank=True,
                        help_text="By seat number: the fields that this seat sees instead.",
                        null=True,
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("online", "Online"), ("paper", "Paper")],
                        default="online",
                        max_length=10,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("public", models.BooleanField(default=False)),
                (
                    "join_code",
                    models.CharField(default=games.join_codes.new_join_code, max_length=16),
                ),
                (
                    "host",
                    models.PositiveSmallIntegerField(
                        default=0,
                        help_text="The seat that may add bots and cancel before the start.",
                    ),
                ),
                (
                    "rules",
                    models.JSONField(help_text="Every option, resolved when the game was created."),
                ),
                ("hand_sizes", models.JSONField()),
                ("turn_seconds", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "revision",
                    models.PositiveIntegerField(default=0, help_text="The changes so far."),
                ),
                ("decks", models.PositiveSmallIntegerField(default=1)),
                (
                    "seating",
                    models.JSONField(
                        blank=True,
                        default=list,
                        help_text="The seats in clockwise order, if not by number.",
                    ),
                ),
                ("first_dealer", models.PositiveSmallIntegerField(default=0)),
                (
                    "stopped",
                    models.BooleanField(default=False, help_text="Ended before its last round."),
                ),
                (
                    "import_key",
                    models.CharField(
                        blank=True,
                        help_text="Recognises the game when it is imported again.",
                        max_length=40,
                    ),
                ),
                ("round_number", models.PositiveSmallIntegerField(default=0)),
                (
                    "move_number",
                    models.PositiveIntegerField(default=0, help_text="Bids and cards so far."),
                ),
                ("last_event", models.PositiveIntegerField(default=0)),
                (
                    "last_trick",
                    models.JSONField(
                        blank=True,
                        help_text="Kept here so that a move never reads an earlier round.",
                        null=True,
                    ),
                ),
                ("turn", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "deadline",
                    models.DateTimeField(
                        blank=True,
                        help_text="When the turn runs out, or the waiting game expires.",
                        null=True,
                    ),
                ),
                (
                    "deadline_set_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="Downtime since then is still to be given back.",
                        null=True,
                    ),
                ),
                (
                    "remind_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="When to tell the player by mail that it is their turn.",
                        null=True,
                    ),
                ),
                (
                    "wake_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="When the sweeper should next look at this game.",
                        null=True,
                    ),
                ),
                ("played_on", models.DateField(blank=True, null=True)),
                ("start_time", models.TimeField(blank=True, null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="IdempotencyKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=255)),
                (
                    "fingerprint",
                    models.CharField(help_text="A hash of the request.", max_length=64),
                ),
                ("created_id", models.UUIDField(blank=True, null=True)),
                ("created_at", models.DateTimeField(auto_now_add=True, db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("content", models.BinaryField(help_text="The file, until it has been read.")),
                ("options", models.JSONField()),
                ("dry_run", models.BooleanField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("reading", "Reading"),
                            ("storing", "Storing"),
                            ("done", "Done"),
                            ("refused", "Refused"),
                        ],
                        default="queued",
                        max_length=10,
                    ),
                ),
                ("progress", models.PositiveSmallIntegerField(default=0, help_text="In percent.")),
                ("report", models.JSONField(blank=True, null=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "wake_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="From when a worker may take it, or take it over.",
                        null=True,
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="PlayedCard",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("trick_number", models.PositiveSmallIntegerField(help_text="From 1.")),
                ("seat_number", models.PositiveSmallIntegerField()),
                ("card", models.CharField(max_length=2)),
                ("move_number", models.PositiveIntegerField()),
                (
                    "made_by",
                    models.CharField(
                        choices=[
                            ("player", "Player"),
                            ("bot", "Bot"),
                            ("timeout", "Bot, after a missed deadline"),
                            ("server", "Server, in a blind round"),
                        ],
                        max_length=10,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(help_text="From 1, without gaps.")),
                ("at", models.DateTimeField()),
                ("action", models.CharField(max_length=30)),
                ("reason", models.CharField(blank=True, max_length=200)),
                ("changes", models.JSONField()),
                ("undone", models.BooleanField(default=False)),
                (
                    "fingerprint",
                    models.CharField(
                        help_text="Recognises a repeat of the request.", max_length=64
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(help_text="From 1.")),
                (
                    "cards",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="The hand size.", null=True
                    ),
                ),
                ("dealer", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("trump", models.CharField(blank=True, max_length=1)),
                ("trump_card", models.CharField(blank=True, max_length=2)),
                (
                    "hands",
                    models.JSONField(
                        blank=True,
                        help_text="As dealt. Secret until the round is finished.",
                        null=True,
                    ),
                ),
                (
                    "flags",
                    models.JSONField(
                        blank=True, default=list, help_text="What is irregular, on paper."
                    ),
                ),
                ("finished", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(help_text="From 0, clockwise.")),
                (
                    "bot",
                    models.CharField(
                        blank=True, help_text="The level of the bot playing.", max_length=20
                    ),
                ),
                (
                    "absence",
                    models.CharField(
                        blank=True,
                        choices=[("left", "Left"), ("timeouts", "Missed turns")],
                        max_length=10,
                    ),
                ),
                (
                    "misses",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="Deadlines missed in a row."
                    ),
                ),
                (
                    "written_total",
                    models.IntegerField(
                        blank=True,
                        help_text="In a paper game of which only the totals are known.",
                        null=True,
                    ),
                ),
                ("total", models.IntegerField(default=0)),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Trick",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(help_text="From 1.")),
                ("leader", models.PositiveSmallIntegerField()),
                ("winner", models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Uptime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start", models.DateTimeField()),
                ("end", models.DateTimeField()),
            ],
        ),
    ]
