from django.db import models


class LastOutcome(models.Model):
    """When something that depends on the outside world last worked, and last failed."""

    activity = models.CharField(max_length=20, help_text="A `players.outcomes.Activity`.")
    service = models.TextField(blank=True, help_text="For push messages, who delivers them.")
    succeeded_at = models.DateTimeField(null=True, blank=True)
    failed_at = models.DateTimeField(null=True, blank=True)
    failure = models.TextField(blank=True, help_text="Why the last attempt failed, if it did.")

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["activity", "service"], name="one_outcome_a_service")
        ]

    def __str__(self) -> str:
        return f"{self.activity} {self.service}".strip()
