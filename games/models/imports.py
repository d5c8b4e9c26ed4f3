import uuid

from django.db import models
from django.db.models import Q

from players.models import Player


class Import(models.Model):
    """An uploaded file of games, and what came of it."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        READING = "reading"
        STORING = "storing"
        DONE = "done"
        REFUSED = "refused"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="imports")
    league_id = models.UUIDField(
        null=True, blank=True, help_text="Where the games go, if not to the owner's own list."
    )
    content = models.BinaryField(help_text="The file, until it has been read.")
    options = models.JSONField()
    dry_run = models.BooleanField()
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    progress = models.PositiveSmallIntegerField(default=0, help_text="In percent.")
    report = models.JSONField(null=True, blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    wake_at = models.DateTimeField(
        null=True, blank=True, help_text="From when a worker may take it, or take it over."
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [
            models.Index(fields=["wake_at"], condition=Q(wake_at__isnull=False), name="import_due"),
        ]

    def __str__(self) -> str:
        return f"Import {str(self.id)[:8]}"
