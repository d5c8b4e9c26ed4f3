from django.db import models
from django.db.models import Q

from games.models.games import Seat


class Review(models.Model):
    """The search's verdict on one seat's moves in a finished game, made a round at a time."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="review")
    rounds_done = models.PositiveSmallIntegerField(default=0)
    moves = models.JSONField(default=list)
    attempts = models.PositiveSmallIntegerField(default=0, help_text="At the next round.")
    wake_at = models.DateTimeField(
        null=True, blank=True, help_text="From when a worker may take the next round."
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [
            models.Index(fields=["wake_at"], condition=Q(wake_at__isnull=False), name="review_due"),
        ]

    def __str__(self) -> str:
        return f"Review of {self.rounds_done} rounds"
