from django.db import models

from players.models import Player


class IdempotencyKey(models.Model):
    """Remembers what a request created, so that its retry creates nothing."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64, help_text="A hash of the request.")
    created_id = models.UUIDField(null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "key"], name="idempotency_key_once_a_player"),
        ]

    def __str__(self) -> str:
        return self.key
