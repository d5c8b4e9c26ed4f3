from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.leagues.models.leagues import Season
from games.leagues.models.results import Result
from games.models import Tournament
from games.models.paper import REASON_LENGTH
from players.labels import labelled


class SeasonTournamentQuerySet(models.QuerySet["SeasonTournament"]):
    def pending(self) -> Self:
        """Those that get their result when they close."""
        return self.filter(tournament__closed_at=None, voided_early=False)


@labelled(_("tournament in a season"), _("tournaments in a season"), season=_("season"))
class SeasonTournament(models.Model):
    """A tournament that an organiser has put in a season. Lock the club to change it."""

    tournament = models.OneToOneField(
        Tournament, models.CASCADE, primary_key=True, related_name="counting"
    )
    season = models.ForeignKey(Season, models.CASCADE, related_name="tournaments")
    played_on = models.DateField(help_text="When it was started, on the club's clock.")
    start_time = models.TimeField()
    brought_in = models.BooleanField(default=False, help_text="It was not the club's before.")
    result = models.OneToOneField(
        Result,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="counting",
        help_text="A sheet of the members' totals, written when it closes.",
    )
    voided_early = models.BooleanField(default=False, help_text="Before it had a result.")
    early_void_reason = models.CharField(max_length=REASON_LENGTH, blank=True)

    objects = SeasonTournamentQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.tournament)

    @property
    def voided(self) -> bool:
        return self.result.voided if self.result else self.voided_early

    @property
    def void_reason(self) -> str:
        return self.result.void_reason if self.result else self.early_void_reason

    @property
    def has_too_few(self) -> bool:
        """Whether it closed with fewer than two members in it."""
        return bool(self.tournament.closed_at) and self.result is None and not self.voided_early
