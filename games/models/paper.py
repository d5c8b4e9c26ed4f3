from django.db import models

from games.models.games import Game, Seat
from players.models import Player

REASON_LENGTH = 200


class Adjustment(models.Model):
    """A penalty or a bonus in a game on paper."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="adjustments")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="adjustments")
    points = models.IntegerField()
    reason = models.CharField(max_length=REASON_LENGTH)
    round_number = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="It counts from this round's total on, or at the end."
    )

    def __str__(self) -> str:
        return f"{self.points:+} for {self.reason}"


class Revision(models.Model):
    """One change to a game on paper: who made it, when, and each part before and after."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="revisions", db_index=False)
    number = models.PositiveIntegerField(help_text="From 1, without gaps.")
    author = models.ForeignKey(Player, models.PROTECT, related_name="+")
    at = models.DateTimeField()
    action = models.CharField(max_length=30)
    reason = models.CharField(max_length=REASON_LENGTH, blank=True)
    changes = models.JSONField()
    undone = models.BooleanField(default=False)
    fingerprint = models.CharField(max_length=64, help_text="Recognises a repeat of the request.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="revision_number_once_a_game"),
        ]

    def __str__(self) -> str:
        return f"Revision {self.number}"
