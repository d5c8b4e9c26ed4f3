import uuid

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.leagues.models.leagues import Season
from games.sentences import Sentence
from players.labels import labelled
from players.models import Membership


@labelled(_("club night"), _("club nights"), season=_("season"))
class Night(models.Model):
    """One draw of tables. An evening with two draws is two nights on one date."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    season = models.ForeignKey(Season, models.CASCADE, related_name="nights")
    held_on = models.DateField(_("date"))
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "club night"
        ordering = ["-held_on", "-created_at"]

    def __str__(self) -> str:
        return str(Sentence("Night of %(date)s", date=self.held_on))


@labelled(_("attendance"), _("attendances"))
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
        return gettext("Table %(number)s") % {"number": self.table}
