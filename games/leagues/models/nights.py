import uuid

from django.db import models

from games.leagues.models.leagues import Season
from players.models import Membership


class Night(models.Model):
    """One draw of tables. An evening with two draws is two nights on one date."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    season = models.ForeignKey(Season, models.CASCADE, related_name="nights")
    held_on = models.DateField("date")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "club night"
        ordering = ["-held_on", "-created_at"]

    def __str__(self) -> str:
        return f"Night of {self.held_on}"


class Attendance(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="attendances", db_index=False)
    member = models.ForeignKey(Membership, models.CASCADE, related_name="attendances")
    table = models.PositiveSmallIntegerField(help_text="From 1.")
    seat = models.PositiveSmallIntegerField(help_text="Orders a table clockwise.")

    class Meta:
        ordering = ["table", "seat"]
        constraints = [
            models.UniqueConstraint(fields=["night", "member"], name="member_once_a_night"),
        ]

    def __str__(self) -> str:
        return f"Table {self.table}"
