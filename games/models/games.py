import uuid
from typing import Any, Self

from django.db import models
from django.db.models import F, Prefetch, Q
from django.utils import timezone

from games.models.bot_names import bot_name
from players.models import Player


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


OPEN = (Status.WAITING, Status.PLAYING)


class Absence(models.TextChoices):
    """Why a bot keeps a person's seat."""

    LEFT = "left"
    TIMEOUTS = "timeouts", "Missed turns"


class GameQuerySet(models.QuerySet["Game"]):
    def with_seats(self) -> Self:
        seats: Any = Prefetch("seats", Seat.objects.select_related("player"))
        return self.prefetch_related(seats)

    def seating(self, player: Player) -> Self:
        return self.filter(seats__player=player)

    def awaiting(self, player: Player) -> Self:
        """Games in which it is the player's own turn."""
        return self.filter(seats__player=player, seats__number=F("turn"), seats__bot="")


class Game(models.Model):
    """One game. Its row is the lock that every change to it takes."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    public = models.BooleanField(default=False)
    join_code = models.CharField(max_length=16)
    host = models.PositiveSmallIntegerField(
        default=0, help_text="The seat that may add bots and cancel before the start."
    )
    rules = models.JSONField(help_text="Every option, resolved when the game was created.")
    hand_sizes = models.JSONField()
    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    rematch_of = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="rematch"
    )

    # Where play stands. All of this follows from the rounds and events.
    round_number = models.PositiveSmallIntegerField(default=0)
    move_number = models.PositiveIntegerField(default=0, help_text="Bids and cards so far.")
    last_event = models.PositiveIntegerField(default=0)
    last_trick = models.JSONField(
        null=True, blank=True, help_text="Kept here so that a move never reads an earlier round."
    )
    turn = models.PositiveSmallIntegerField(null=True, blank=True)
    deadline = models.DateTimeField(
        null=True, blank=True, help_text="When the turn runs out, or the waiting game expires."
    )
    deadline_set_at = models.DateTimeField(
        null=True, blank=True, help_text="Downtime since then is still to be given back."
    )
    remind_at = models.DateTimeField(
        null=True, blank=True, help_text="When to tell the player by mail that it is their turn."
    )
    wake_at = models.DateTimeField(
        null=True, blank=True, help_text="When the sweeper should next look at this game."
    )

    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["join_code"], name="game_join_code_is_unique"),
            models.CheckConstraint(condition=Q(status__in=Status.values), name="game_status_known"),
            models.CheckConstraint(
                condition=Q(status=Status.PLAYING, turn__isnull=False)
                | (~Q(status=Status.PLAYING) & Q(turn__isnull=True)),
                name="game_has_a_turn_while_playing",
            ),
        ]
        indexes = [
            models.Index(fields=["wake_at"], condition=Q(wake_at__isnull=False), name="game_due"),
            models.Index(
                fields=["remind_at"], condition=Q(remind_at__isnull=False), name="game_reminders"
            ),
            models.Index(
                fields=["status", "-created_at"], condition=Q(public=True), name="game_lobby"
            ),
            models.Index(fields=["-created_at"], name="game_newest"),
        ]

    def __str__(self) -> str:
        return f"Game {str(self.id)[:8]}"


class Seat(models.Model):
    """A place at a game's table. All of them exist from the start, empty until taken."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="From 0, clockwise.")
    player = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="seats")
    bot = models.CharField(max_length=20, blank=True, help_text="The level of the bot playing.")
    absence = models.CharField(max_length=10, choices=Absence, blank=True)
    misses = models.PositiveSmallIntegerField(default=0, help_text="Deadlines missed in a row.")
    total = models.IntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="seat_number_once_a_game"),
            models.UniqueConstraint(fields=["game", "player"], name="player_has_one_seat_a_game"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"

    @property
    def is_empty(self) -> bool:
        return self.player_id is None and not self.bot

    @property
    def name(self) -> str | None:
        if self.player is not None:
            return self.player.name
        return bot_name(self.number) if self.bot else None
