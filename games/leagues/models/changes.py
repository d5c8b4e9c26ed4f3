import uuid

from django.db import models

from games.leagues.models.leagues import League


class ResultChange(models.Model):
    """An entry in a league's log of changed results, which tells each process what to reload.

    The id is random, because a counter could repeat after a rollback or a restored backup.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    league = models.ForeignKey(League, models.CASCADE, related_name="result_changes")
    # Not a foreign key, because the entry must outlive a deleted result.
    result_id = models.BigIntegerField(null=True, blank=True, help_text="Or any of them.")

    def __str__(self) -> str:
        return f"Change {self.pk}"
