import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="player",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="players.player",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="club",
            field=models.ForeignKey(
                blank=True,
                help_text="Its members may watch, and only its organisers may correct.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="games",
                to="players.club",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="owner",
            field=models.ForeignKey(
                blank=True,
                help_text="Who entered the game. Its names are those of this player's roster.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="owned_games",
                to="players.player",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="rematch_of",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="rematch",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="scorers",
            field=models.ManyToManyField(
                blank=True, related_name="scored_games", to="players.player"
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="events",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="adjustment",
            name="game",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="adjustments",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="idempotencykey",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="players.player",
            ),
        ),
        migrations.AddField(
            model_name="import",
            name="owner",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="imports",
                to="players.player",
            ),
        ),
        migrations.AddField(
            model_name="revision",
            name="author",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="players.player"
            ),
        ),
        migrations.AddField(
            model_name="revision",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="revisions",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="playedcard",
            name="round",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="played_cards",
                to="games.round",
            ),
        ),
        migrations.AddField(
            model_name="bid",
            name="round",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="bids",
                to="games.round",
            ),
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
        migrations.AddField(
            model_name="bid",
            name="seat",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="bids", to="games.seat"
            ),
        ),
        migrations.AddField(
            model_name="adjustment",
            name="seat",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="adjustments",
                to="games.seat",
            ),
        ),
        migrations.AddField(
            model_name="trick",
            name="round",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tricks",
                to="games.round",
            ),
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
