from django.db import models
from django.db.models import Q

from games.models.games import Seat

LACKS_SUMS = Q(wake_at__isnull=True, attempts=0, rounds_counted__isnull=True)
"""Reviews that were finished by a release without accuracy."""


class Review(models.Model):
    """The search's verdict on one seat's moves in a finished game, made a round at a time."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="review")
    rounds_done = models.PositiveSmallIntegerField(default=0)
    moves = models.JSONField(default=list)
    attempts = models.PositiveSmallIntegerField(default=0, help_text="At the next round.")
    wake_at = models.DateTimeField(
        null=True, blank=True, help_text="From when a worker may take the next round."
    )
    background = models.BooleanField(
        default=False, db_default=False, help_text="Nobody is waiting for it, so others go first."
    )
    created_at = models.DateTimeField(auto_now_add=True)

    # Sums for accuracy, null until the review is finished. A square is that of one round's loss.
    rounds_counted = models.PositiveSmallIntegerField(null=True, blank=True)
    bid_decisions = models.PositiveIntegerField(null=True, blank=True)
    bid_loss = models.FloatField(null=True, blank=True)
    bid_squares = models.FloatField(null=True, blank=True)
    card_decisions = models.PositiveIntegerField(null=True, blank=True)
    card_loss = models.FloatField(null=True, blank=True)
    card_squares = models.FloatField(null=True, blank=True)
    squares = models.FloatField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["wake_at"], condition=Q(wake_at__isnull=False), name="review_due"),
            models.Index(fields=["created_at"], condition=LACKS_SUMS, name="review_lacks_sums"),
        ]

    def __str__(self) -> str:
        return f"Review of {self.rounds_done} rounds"
