from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.games import Game
from players.models import Player


class EventType(models.TextChoices):
    PLAYER_JOINED = "player_joined"
    PLAYER_LEFT = "player_left"
    BOT_ADDED = "bot_added"
    BOT_REMOVED = "bot_removed"
    HOST_CHANGED = "host_changed"
    INVITATIONS_CHANGED = "invitations_changed"
    GAME_STARTED = "game_started"
    ROUND_STARTED = "round_started"
    TURN_STARTED = "turn_started"
    DEADLINE_EXTENDED = "deadline_extended"
    PLAYER_ABSENT = "player_absent"
    PLAYER_RETURNED = "player_returned"
    GAME_SUSPENDED = "game_suspended"
    GAME_RESUMED = "game_resumed"
    BID_MADE = "bid_made"
    CARD_PLAYED = "card_played"
    TRICK_WON = "trick_won"
    ROUND_FINISHED = "round_finished"
    VOTE_CAST = "vote_cast"
    ROUNDS_CHANGED = "rounds_changed"
    SHEET_CHANGED = "sheet_changed"
    SHARING_CHANGED = "sharing_changed"
    GAME_FINISHED = "game_finished"
    GAME_CANCELLED = "game_cancelled"


class Event(models.Model):
    """One thing that happened in a game. Every viewer gets every event, less what is private.

    An ended game has most of them in its `Pack`, so read them through `games.events.reading`.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="events", db_index=False)
    seq = models.PositiveIntegerField(help_text="From 1, without gaps.")
    type = models.CharField(max_length=30)
    data = models.JSONField(help_text="What a spectator sees.")
    private = models.JSONField(
        null=True, blank=True, help_text="By seat number: the fields that this seat sees instead."
    )
    # A reference, so that no name is copied into the log.
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "seq"], name="event_seq_once_a_game"),
        ]
        indexes = [
            models.Index(fields=["player"], condition=Q(player__isnull=False), name="event_player"),
        ]

    def __str__(self) -> str:
        return f"{self.seq} {self.type}"
