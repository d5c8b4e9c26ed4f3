import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.join_codes


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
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
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        help_text="Its members may watch, and only its organisers may correct.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="games",
                        to="players.club",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        help_text="Who entered the game. Its names are those of this player's roster.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="owned_games",
                        to="players.player",
                    ),
                ),
                (
                    "rematch_of",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rematch",
                        to="games.game",
                    ),
                ),
                (
                    "scorers",
                    models.ManyToManyField(
                        blank=True, related_name="scored_games", to="players.player"
                    ),
                ),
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
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="players.player",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="games.game",
                    ),
                ),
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
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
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
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imports",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="review",
                        serialize=False,
                        to="games.seat",
                    ),
                ),
                ("rounds_done", models.PositiveSmallIntegerField(default=0)),
                ("moves", models.JSONField(default=list)),
                (
                    "attempts",
                    models.PositiveSmallIntegerField(default=0, help_text="At the next round."),
                ),
                (
                    "wake_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="From when a worker may take the next round.",
                        null=True,
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.AddField(
            model_name="seat",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="player",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="seats",
                to="players.player",
            ),
        ),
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
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="adjustments",
                        to="games.game",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="adjustments",
                        to="games.seat",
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
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="players.player",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="revisions",
                        to="games.game",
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
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="games.game",
                    ),
                ),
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
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="played_cards",
                        to="games.round",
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
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bids",
                        to="games.seat",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bids",
                        to="games.round",
                    ),
                ),
            ],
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
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tricks",
                        to="games.round",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("wake_at__isnull", False)), fields=["wake_at"], name="game_due"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("remind_at__isnull", False)),
                fields=["remind_at"],
                name="game_reminders",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("public", True)),
                fields=["status", "-created_at"],
                name="game_lobby",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["-created_at"], name="game_newest"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                fields=("join_code",), name="game_join_code_is_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["waiting", "playing", "finished", "cancelled"])),
                name="game_status_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("kind", "online"), ("status", "playing"), ("turn__isnull", False)),
                    models.Q(
                        models.Q(("kind", "online"), ("status", "playing"), _negated=True),
                        ("turn__isnull", True),
                    ),
                    _connector="OR",
                ),
                name="online_game_has_a_turn_while_playing",
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("player__isnull", False)),
                fields=["player"],
                name="event_player",
            ),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(
                fields=("game", "seq"), name="event_seq_once_a_game"
            ),
        ),
        migrations.AddConstraint(
            model_name="idempotencykey",
            constraint=models.UniqueConstraint(
                fields=("player", "key"), name="idempotency_key_once_a_player"
            ),
        ),
        migrations.AddIndex(
            model_name="import",
            index=models.Index(
                condition=models.Q(("wake_at__isnull", False)),
                fields=["wake_at"],
                name="import_due",
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("wake_at__isnull", False)),
                fields=["wake_at"],
                name="review_due",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("game", "number"), name="seat_number_once_a_game"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("game", "player"), name="player_has_one_seat_a_game"
            ),
        ),
        migrations.AddConstraint(
            model_name="revision",
            constraint=models.UniqueConstraint(
                fields=("game", "number"), name="revision_number_once_a_game"
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                fields=("game", "number"), name="round_number_once_a_game"
            ),
        ),
        migrations.AddConstraint(
            model_name="playedcard",
            constraint=models.UniqueConstraint(
                fields=("round", "card"), name="card_played_once_a_round"
            ),
        ),
        migrations.AddConstraint(
            model_name="playedcard",
            constraint=models.UniqueConstraint(
                fields=("round", "trick_number", "seat_number"), name="seat_plays_once_a_trick"
            ),
        ),
        migrations.AddConstraint(
            model_name="playedcard",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "card__in",
                        (
                            "2C",
                            "3C",
                            "4C",
                            "5C",
                            "6C",
                            "7C",
                            "8C",
                            "9C",
                            "TC",
                            "JC",
                            "QC",
                            "KC",
                            "AC",
                            "2D",
                            "3D",
                            "4D",
                            "5D",
                            "6D",
                            "7D",
                            "8D",
                            "9D",
                            "TD",
                            "JD",
                            "QD",
                            "KD",
                            "AD",
                            "2H",
                            "3H",
                            "4H",
                            "5H",
                            "6H",
                            "7H",
                            "8H",
                            "9H",
                            "TH",
                            "JH",
                            "QH",
                            "KH",
                            "AH",
                            "2S",
                            "3S",
                            "4S",
                            "5S",
                            "6S",
                            "7S",
                            "8S",
                            "9S",
                            "TS",
                            "JS",
                            "QS",
                            "KS",
                            "AS",
                        ),
                    )
                ),
                name="played_card_is_in_the_deck",
            ),
        ),
        migrations.AddConstraint(
            model_name="bid",
            constraint=models.UniqueConstraint(
                fields=("round", "seat"), name="seat_bids_once_a_round"
            ),
        ),
        migrations.AddConstraint(
            model_name="trick",
            constraint=models.UniqueConstraint(
                fields=("round", "number"), name="trick_number_once_a_round"
            ),
        ),
    ]
